import { expect, test } from 'vitest';
import { asUpdateOf } from '~/formats/gcs/character';
import { NEW_SKILL } from '~/formats/gcs/choices';
import { parsedFrom } from '~/formats/import/recognise';
import { defineAbility, UNIVERSAL_TECHNIQUES } from '~/rules/gurps/psi/ability';
import { addAbility, addTechnique } from '~/rules/gurps/sheet/build';
import { plan } from '../files';
import { abilityLevels, answered, characterOf, read, shownLevels } from './importing';
import { older, trait, wren } from './sheets';

const again = async (file, here) =>
  plan([parsedFrom(await read(file, [here]))], { characters: [here] }).put.characters[0];

async function played(file = wren()) {
  const character = characterOf(await read(file));
  let made = 0;
  const newId = () => `own${++made}`;
  let sheet = addAbility(character.sheet, defineAbility({ name: 'Spark', power: 'Ergokinesis' }), newId);
  sheet = addTechnique(sheet, UNIVERSAL_TECHNIQUES.jam, newId, null, sheet.skills[1].id);
  sheet.abilities[0].qpCost = 3;
  sheet.attributes.qp = 16;
  const kept = [{ abilityId: sheet.abilities[0].id, level: 2, subject: '', since: 0, dueIn: 0 }];
  const play = { ...character.play, clock: 600, kept, spent: { qp: 2, reserve: 5, fp: 1, hp: 0 } };
  return { ...character, notes: 'Owes a favour', sheet, play };
}

test.each([
  ['the same ids', wren()],
  ['ids that GCS has renewed', older(4, wren())],
])('levelling up with %s updates the sheet, and keeps play and local additions', async (_ids, first) => {
  const here = await played(first);
  const after = await again(wren(true), here);
  expect(after).toMatchObject({ id: here.id, notes: 'Owes a favour', play: here.play });
  expect(after.sheet.attributes).toMatchObject({ iq: 14, qp: 16 });
  expect(abilityLevels(after.sheet)).toEqual({
    Whisper: 3,
    'Still Mind': 3,
    Jolt: 4,
    'Long Arm': 6,
    Spark: 1,
  });
  expect(after.sheet.abilities[0].qpCost).toBe(3);
  expect(Object.fromEntries(shownLevels(after.sheet))).toMatchObject({
    Whisper: 16,
    'Far Whisper': 14,
    Jam: 10,
  });
});

test('what left the file goes, unless something added here stands on it', async () => {
  const after = await again({ ...wren(), traits: [], skills: [] }, await played());
  expect(abilityLevels(after.sheet)).toEqual({ Spark: 1 });
  expect(after.sheet.skills.map((row) => row.name)).toEqual(['Jolt', 'Spark']);
});

test('a Talent, Aptitude or reserve that left the file goes, even under an ability added here', async () => {
  const first = wren();
  first.traits.push(trait('Psionic Aptitude', 15, { levels: 1 }), trait('Gestalt Familiarity', 1));
  first.traits.push(trait('Ergokinesis Talent', 5, { levels: 1 }));
  const later = { ...wren(), traits: wren().traits.filter(({ name }) => !/Talent|Reserve/.test(name)) };
  const { sheet } = await again(later, await played(first));
  expect(sheet).toMatchObject({ energyReserve: 0, aptitude: 0, gestaltFamiliarity: false });
  expect(sheet.powers.map(({ talent }) => talent)).toEqual([0, 0, 0]);
});

test('a Talent, Aptitude or reserve that was set here stays', async () => {
  const file = wren();
  file.traits[5] = trait('Energy Reserve (Magic)', 15, { levels: 5 });
  const here = await played(file);
  Object.assign(here.sheet, { energyReserve: 7, aptitude: 1 });
  here.sheet.powers[1].talent = 3;
  const { sheet } = await again(file, here);
  expect(sheet).toMatchObject({ energyReserve: 7, aptitude: 1 });
  expect(sheet.powers.map(({ talent }) => talent)).toEqual([2, 3, 0]);
});

test('the same file again changes nothing, whatever was answered', async () => {
  const reading = await read(wren());
  const [, , stillMind, , longArm, reserve] = reading.draft.findings.traits;
  const here = characterOf(
    answered(reading, {
      powers: { [longArm.id]: null, [stillMind.id]: 'ESP' },
      skills: { [stillMind.id]: NEW_SKILL },
      reserves: { [reserve.id]: false },
      attributes: { qp: 14 },
    }),
  );
  expect(await again(wren(), here)).toEqual(here);
});

test('a sheet under another name is someone new, unless the player says otherwise', async () => {
  const here = await played();
  const reading = await read({ ...wren(true), profile: { name: 'Wren the Bold' } }, [here]);
  expect(characterOf(reading).id).not.toBe(here.id);
  const update = { ...reading, draft: asUpdateOf(reading.draft, reading.draft.candidates[0]) };
  const [after] = plan([parsedFrom(update)], { characters: [here] }).put.characters;
  expect(after).toMatchObject({ id: here.id, name: 'Wren the Bold', play: here.play });
});

test('points put into a skill that the file lacks are kept', async () => {
  const reading = await read(wren());
  const here = characterOf(
    answered(reading, { skills: { [reading.draft.findings.traits[2].id]: NEW_SKILL } }),
  );
  Object.assign(here.sheet.skills.at(-1), { points: 12, attribute: 'will' });
  const { sheet } = await again(wren(true), here);
  expect(sheet.skills.at(-1)).toMatchObject({ name: 'Still Mind', points: 12, attribute: 'will' });
});
