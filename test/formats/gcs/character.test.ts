import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { NEW_SKILL } from '~/formats/gcs/choices';
import { parsedFrom } from '~/formats/import/recognise';
import { Refusal } from '~/rules/common/refusal';
import { GurpsCharacter } from '~/rules/gurps/schema';
import { ledger } from '~/rules/gurps/sheet/ledger';
import { abilityLevels, answered, characterOf, read, sheetFrom, shownLevels } from './importing';
import { attributes, folder, older, sheet, skill, TELEPATHY, technique, trait, wren } from './sheets';

const named = (rows, name) => rows.find((row) => row.name === name);

describe.each([
  [5, wren()],
  [4, older(4, wren())],
  [2, older(2, wren())],
])('version %i', (_version, file) => {
  test('brings attributes, damage, Talent and true levels', async () => {
    const { name, sheet, play } = characterOf(await read(file));
    expect(name).toBe('Wren');
    expect(sheet.attributes).toEqual({
      st: 9,
      dx: 11,
      iq: 13,
      ht: 11,
      will: 14,
      per: 12,
      hp: 10,
      fp: 12,
      qn: 10,
      qp: 10,
    });
    expect(play.spent.hp).toBe(3);
    expect(sheet.energyReserve).toBe(5);
    expect(sheet.powers.map(({ name, talent }) => [name, talent])).toEqual([
      ['Telepathy', 2],
      ['Psychokinesis', 0],
    ]);
    expect(abilityLevels(sheet)).toEqual({ Whisper: 2, 'Still Mind': 3, Jolt: 4, 'Long Arm': 6 });
    expect(named(sheet.abilities, 'Whisper').pointsByLevel).toEqual([6, 12, 20]);
    expect(named(sheet.otherTraits, 'Afraid of moths').points).toBe(-5);
  });

  test('shows the levels and points that GCS shows', async () => {
    const sheet = await sheetFrom(file);
    expect(shownLevels(sheet)).toEqual([
      ['Whisper', 15],
      ['Jolt', 15],
      ['Far Whisper', 13],
      ['Sailing (Dinghy)', 11],
    ]);
    expect(sheet.skills.map((row) => row.adjustment)).toEqual([0, 1]);
    expect(ledger(sheet).spent).toBe(109);
  });
});

const modified = (name, notes, more = {}) => ({
  modifiers: [{ name, local_notes: notes, cost_adj: '-10%', ...more }],
});
const glimpse = (more) => trait('Glimpse', 9, more);

test.each([
  ['a container named for a power', folder('ESP Abilities', [glimpse()]), 'ESP'],
  ['the book’s name for a power', glimpse({ tags: ['Psionics', 'Psychic Vampirism'] }), 'Vampirism'],
  ['a branch of a power', glimpse({ tags: ['Psionics', 'Photokinesis'] }), 'Ergokinesis'],
  ['a modifier named for a power', glimpse(modified('Telepathic')), 'Telepathy'],
  ['Anti-Psi', glimpse(modified('Anti-Psi')), 'Anti-Psi'],
  [
    'an inherited power modifier',
    folder('Gifts', [glimpse(), trait('Hunch', 5)], modified('Power Modifier', 'Psionic')),
    'Psionics',
  ],
  ['a page of the psi book', glimpse({ reference: 'PSI40' }), 'Psionics'],
  ['a later page of the psi book', glimpse({ reference: 'B47,PSI14' }), undefined],
  ['a modifier that is off', glimpse(modified('Telepathy', '', { disabled: true })), undefined],
  [
    'a modifier in a folder that is off',
    glimpse({ modifiers: [{ disabled: true, children: [{ name: 'ESP' }] }] }),
    undefined,
  ],
  ['what a trait detects', glimpse(modified('Psionics', '', { cost_adj: '10' })), undefined],
  ['magic', folder('Teleportation', [glimpse(modified('Magical'))]), undefined],
  ['the undead', folder('Vampirism', [glimpse()]), undefined],
  ['a container that is off', folder('ESP', [glimpse()], { disabled: true }), undefined],
  ['a drawback', trait('Glimpse', -5, TELEPATHY), undefined],
])('tells psi by %s', async (_sign, row, power) => {
  const { abilities, powers, otherTraits } = await sheetFrom(sheet({ traits: [row] }));
  const ability = named(abilities, 'Glimpse');
  expect(powers.find(({ id }) => id === ability?.powerId)?.name).toBe(power);
  expect(named(otherTraits, 'Glimpse') === undefined).toBe(power !== undefined);
});

test.each([
  ['a level before a remark', trait('Jolt 4 (Racial)', 9, TELEPATHY), { 'Jolt (Racial)': 4 }],
  ['a level spelt out', trait('Jolt (Level 4)', 9, TELEPATHY), { Jolt: 4 }],
  ['a class with a number', folder('Adept 250', [glimpse(TELEPATHY), trait('Luck', 15)]), { Glimpse: 1 }],
  [
    'a package named for an ability',
    folder('Hum', [trait('Hum', 5, TELEPATHY), glimpse(TELEPATHY)]),
    { Hum: 1, Glimpse: 1 },
  ],
  ['a build that is off', folder('Jolt 4', [glimpse({ disabled: true })], TELEPATHY), {}],
  ['a background', folder('ESP', [trait('Unusual Background', 10), trait('ESP Talent (Racial)', 5)]), {}],
])('finds the abilities in %s', async (_what, row, levels) => {
  const skills = [skill('Hum', 'iq/h', 1, 11, TELEPATHY)];
  expect(abilityLevels(await sheetFrom(sheet({ traits: [row], skills })))).toEqual(levels);
});

test('keeps what has no field as text, and says what it had to change', async () => {
  const reading = await read(
    sheet({
      attributes: attributes({ fp: 0, basic_speed: 5.75, sanity: 12 }, { fp: 2, hp: -3, sanity: 3 }),
      traits: [trait('Greedy', -15, { cr: 12, userdesc: 'For books' })],
      skills: [
        skill('Biology', 'iq/h', 1, 11, { specialization: 'Earthlike', optional_specialization: 'Moths' }),
      ],
    }),
  );
  const { otherTraits, otherSkills } = characterOf(reading).sheet;
  expect(named(otherTraits, 'Other attributes').notes).toBe('sanity 9 of 12');
  expect(named(otherTraits, 'Greedy')).toMatchObject({ selfControl: 12, notes: 'For books' });
  expect(otherSkills[0].name).toBe('Biology (Earthlike, Moths)');
  expect(parsedFrom(reading).notes).toEqual([expect.stringContaining('HP 13 of 10 and FP -2 of 0')]);
});

test('knowing about psi is not psi', async () => {
  const lore = skill('Expert Skill', 'iq/h', 2, 12, { specialization: 'Psionics', tags: ['Psionics'] });
  expect(await sheetFrom(sheet({ skills: [lore] }))).toMatchObject({ powers: [], skills: [] });
});

test('reads Aptitude, Familiarity, Quintessence and Telesend built from parts', async () => {
  const { sheet: read5, play } = characterOf(
    await read(
      sheet({
        attributes: attributes({ qn: 12, qp: 15 }, { qp: 4 }),
        traits: [
          trait('Psionic Talent', 30, { levels: 2 }),
          trait('Gestalt Familiarity', 1),
          trait('Telecommunication', 27, {
            modifiers: [
              { name: 'Telesend', cost_adj: '30' },
              { name: 'Telepathy', cost_adj: '-10%' },
            ],
          }),
        ],
      }),
    ),
  );
  expect(read5).toMatchObject({ aptitude: 2, gestaltFamiliarity: true, attributes: { qn: 12, qp: 15 } });
  expect(abilityLevels(read5)).toEqual({ Telesend: 1 });
  expect(play.spent.qp).toBe(4);
});

test('keeps odd skills at their level, or says that they have none', async () => {
  const reading = await read(
    sheet({
      skills: [
        skill('Whisper', 'aura/w', 12, 7, TELEPATHY),
        technique('Jam', { compare: 'is', qualifier: 'Whisper' }, -5, 9, 9),
        technique('Shout', 'Whisper', -2, 2, null),
        skill('Hum', 'iq/h', 0, null, TELEPATHY),
        skill('Juggling', 'dx/h', 0, -2147483648),
      ],
    }),
  );
  const { sheet: made } = characterOf(reading);
  expect(shownLevels(made)).toEqual([
    ['Whisper', 7],
    ['Jam', 9],
    ['Hum', null],
    ['Juggling', null],
    ['Shout', null],
  ]);
  expect(made.techniques[0].universal).toBe('jam');
  expect(parsedFrom(reading).notes).toEqual([expect.stringContaining('Hum, Juggling and Shout')]);
});

test('counts a reserve once, and only a psionic one', async () => {
  const reserve = (name, levels) => trait(name, 3 * levels, { levels });
  const withPool = (traits) => sheet({ attributes: attributes({ er: 8 }, { er: 2 }), traits });
  const one = characterOf(await read(withPool([reserve('Energy Reserve (Psi)', 8)])));
  expect([one.sheet.energyReserve, one.play.spent.reserve]).toEqual([8, 2]);
  const two = await sheetFrom(
    withPool([reserve('Energy Reserve (Holy)', 5), trait('ER (Telepathy)', 9, { levels: 3 })]),
  );
  expect(two.energyReserve).toBe(3);
  const stacked = characterOf(await read(withPool([reserve('ER (Psi)', 1), reserve('ER (ESP)', 7)])));
  expect([stacked.sheet.energyReserve, stacked.play.spent.reserve]).toEqual([8, 2]);
  expect((await sheetFrom(withPool([glimpse(TELEPATHY), reserve('ER (Bardic)', 8)]))).energyReserve).toBe(0);
  expect((await sheetFrom(withPool([]))).energyReserve).toBe(0);
});

test('takes the player’s answers', async () => {
  const reading = await read(wren());
  const { findings, reserves } = reading.draft;
  const id = (name) => named(findings.traits, name).id;
  const { sheet } = characterOf(
    answered(reading, {
      powers: { [id('Long Arm')]: null, [named(findings.skills, 'Sailing (Dinghy)').id]: 'Telepathy' },
      skills: { [id('Still Mind')]: NEW_SKILL },
      reserves: { [reserves[0].id]: false },
      attributes: { qp: 14 },
    }),
  );
  expect(sheet).toMatchObject({ energyReserve: 0, attributes: { qp: 14 } });
  expect(sheet.otherTraits.map((row) => row.name)).toEqual(
    expect.arrayContaining(['Long Arm', 'Energy Reserve']),
  );
  expect(named(sheet.abilities, 'Still Mind').skillId).toBe(named(sheet.skills, 'Still Mind').id);
  expect(shownLevels(sheet)).toContainEqual(['Sailing (Dinghy)', 11]);
});

test('a sheet with no name is called after its file, and one with no FP starts them at HT', async () => {
  const file = sheet({ profile: undefined, attributes: attributes({ fp: undefined }) });
  expect(characterOf(await read(file))).toMatchObject({
    name: 'Some file',
    sheet: { attributes: { fp: 11 } },
  });
});

test.each([
  ['<?xml version="1.0"?>\n<character version="5">', /XML.*newer GCS/],
  [{ type: 'character', version: 1, profile: {} }, /version 1.*newer GCS/],
  [sheet({ version: 6 }), /version 6/],
  [sheet({ attributes: [{ attr_id: 'st', adj: 2 }] }), /no worked-out attributes/],
  [sheet({ attributes: attributes({ iq: 'high' }) }), /IQ is not a number/],
  [sheet({ traits: Array(2001).fill(trait('Luck', 1)) }), /more than 2,000/],
])('refuses with advice (%#)', async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test('a sheet with any one value changed imports validly or is refused with a message', {
  timeout: 30_000,
}, async () => {
  const places = (value) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, -1, 0.5, 1e9, '__proto__'));
  await fc.assert(
    fc.asyncProperty(fc.nat(), odd, async (pick, value) => {
      const file = structuredClone(wren());
      const all = places(file);
      const [holder, key] = all[pick % all.length];
      holder[key] = value;
      const outcome = await read(file)
        .then(characterOf)
        .catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
      else expect(v.is(GurpsCharacter, outcome)).toBe(true);
    }),
    { numRuns: 500 },
  );
});
