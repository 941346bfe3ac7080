import { expect, test } from 'vitest';
import { asUpdateOf } from '~/formats/gcs/character';
import { NEW_SKILL } from '~/formats/gcs/choices';
import { parsedFrom } from '~/formats/import/recognise';
import { defineAbility, UNIVERSAL_TECHNIQUES } from '~/rules/gurps/psi/ability';
import { addAbility, addTechnique } from '~/rules/gurps/sheet/build';
import { asked, plan, readingOf } from '../files';
import { abilityLevels, answered, characterOf, read, shownLevels } from './importing';
import { attributes, older, ranger, trait, wren } from './sheets';

/** What each test's first import remembered. */
let sources = [];

function imported(reading) {
  const planned = plan([parsedFrom(reading)]);
  sources = structuredClone(planned.sources);
  return planned.put.characters[0];
}

const replan = async (file, here, choices = {}, known = {}) => {
  const device = { characters: [here], sources, ...known };
  return plan([parsedFrom(await readingOf('Wren.gcs', JSON.stringify(file), device))], device, choices);
};

const again = async (...given) => (await replan(...given)).items[0][0].result;

async function played(file = wren()) {
  const character = imported(await read(file));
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
  const [file, here] = [{ ...wren(), traits: [], skills: [] }, await played()];
  const planned = await replan(file, here);
  // Its cost was edited here.
  expect(asked(planned)).toEqual([['sheet abilities Whisper', 'skip']]);
  const { key } = planned.items[0][0].questions.find(({ asked }) => asked);
  const after = await again(file, here, { [key]: 'replace' });
  expect(abilityLevels(after.sheet)).toEqual({ Spark: 1 });
  expect(after.sheet.skills.map((row) => row.name)).toEqual(['Spark', 'Jolt']);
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
  const here = imported(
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
  const file = JSON.stringify({ ...wren(true), profile: { name: 'Wren the Bold' } });
  const reading = await readingOf('Wren.gcs', file, { characters: [here], sources });
  expect(characterOf(reading).id).not.toBe(here.id);
  const update = { ...reading, draft: asUpdateOf(reading.draft, reading.draft.candidates[0]) };
  const [after] = plan([parsedFrom(update)], { characters: [here], sources }).put.characters;
  expect(after).toMatchObject({ id: here.id, name: 'Wren the Bold', play: here.play });
});

test('points put into a skill that the file lacks are kept', async () => {
  const reading = await read(wren());
  const here = imported(answered(reading, { skills: { [reading.draft.findings.traits[2].id]: NEW_SKILL } }));
  Object.assign(here.sheet.skills.at(-1), { points: 12, attribute: 'will' });
  const { sheet } = await again(wren(true), here);
  expect(sheet.skills.at(-1)).toMatchObject({ name: 'Still Mind', points: 12, attribute: 'will' });
});

async function edited() {
  const here = await played();
  const { sheet } = here;
  sheet.budget += 3;
  sheet.attributes.will = 15;
  sheet.abilities[3].level = 7;
  sheet.dr = 4;
  sheet.otherTraits = sheet.otherTraits.filter(({ name }) => !name.startsWith('Afraid'));
  return here;
}

test('an unchanged file changes nothing, whatever was edited here', async () => {
  const here = await edited();
  const planned = await replan(wren(), here);
  expect([planned.put.characters, asked(planned)]).toEqual([[], []]);
});

test('what was spent stays spent', async () => {
  const here = imported(await read(ranger()));
  Object.assign(here.sheet.gear[2], { quantity: 1, notes: 'Smells of pine' });
  expect(await again(ranger(), here)).toEqual(here);
});

test('changes to different fields are both kept, and only a field that both changed is asked about', async () => {
  const here = await edited();
  const file = { ...wren(true), attributes: attributes({ iq: 14, will: 16 }) };
  const planned = await replan(file, here);
  expect(asked(planned)).toEqual([['sheet attributes will', 'skip']]);
  const { sheet } = planned.put.characters[0];
  expect(sheet).toMatchObject({ budget: 203, dr: 4, attributes: { iq: 14, will: 15 } });
  expect(abilityLevels(sheet)).toMatchObject({ Whisper: 3, 'Long Arm': 7 });
  expect(sheet.otherTraits.map(({ name }) => name)).not.toContain('Afraid of moths');

  const { key } = planned.items[0][0].questions.find(({ asked }) => asked);
  expect((await again(file, here, { [key]: 'replace' })).sheet.attributes.will).toBe(16);
});

test('a row that was added on both sides is one row', async () => {
  const here = await played();
  here.sheet.otherTraits.push({ id: 'own', name: 'Luck', level: null, points: 15, notes: '' });
  const file = wren();
  file.traits.push(trait('Luck', 15));
  const { otherTraits } = (await again(file, here)).sheet;
  expect(otherTraits.filter(({ name }) => name === 'Luck')).toMatchObject([{ id: 'own' }]);
});

test('a resistance follows the file, unless the player chose it', async () => {
  const resisted = (by) => {
    const file = wren();
    for (const row of file.traits.slice(1, 3)) row.notes = `Resisted by ${by}.`;
    return file;
  };
  const reading = await read(resisted('Will'));
  const here = imported(answered(reading, { resistances: { [reading.draft.findings.traits[2].id]: 'IQ' } }));
  const { abilities } = (await again(resisted('HT'), here)).sheet;
  expect(abilities.slice(0, 2).map(({ resistedBy }) => resistedBy)).toEqual(['HT', 'IQ']);
});

test('a character imported before files were remembered takes the file only if never edited here', async () => {
  const here = { ...imported(await read(wren())), updatedAt: 99 };
  const iqAfter = async (editedAt) => {
    const planned = await replan(wren(true), here, {}, { sources: [], editedAt: { [here.id]: editedAt } });
    expect(asked(planned).map(([path]) => path)).toContain('sheet attributes iq');
    return planned.items[0][0].result.sheet.attributes.iq;
  };
  expect([await iqAfter(0), await iqAfter(50)]).toEqual([14, 13]);
});

test('a modifier’s note is kept, however long', async () => {
  const notes = 'Only while she can hear running water, and never twice in one day';
  const file = { ...wren(), traits: [trait('Luck', 15, { modifiers: [{ name: 'Accessibility', notes }] })] };
  expect(characterOf(await read(file)).sheet.otherTraits[0].notes).toBe(`Accessibility (${notes})`);
});
