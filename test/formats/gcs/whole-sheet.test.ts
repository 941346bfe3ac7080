import { expect, test } from 'vitest';
import { parsedFrom } from '~/formats/import/recognise';
import { isAtHand, newItem } from '~/rules/common/body/gear';
import { basicDodge, basicLift, basicMove, basicSpeed, encumbrance } from '~/rules/gurps/body/movement';
import { rulesOf } from '~/rules/systems';
import { plan } from '../files';
import { answered, characterOf, puttingDown, read, sheetFrom } from './importing';
import { attributes, item, ranger, sheet, skill, TELEPATHY, trait } from './sheets';

const again = async (file, here) =>
  plan([parsedFrom(await read(file, [here]))], { characters: [here] }).items[0][0].result;

test('weapons at hand become attacks, at the figures that GCS shows', async () => {
  const { attacks, otherSkills, gear } = await sheetFrom(ranger());
  expect(attacks.filter((attack) => isAtHand(gear, attack))).toMatchObject([
    {
      name: 'Axe (Swung)',
      skillId: otherSkills[0].id,
      level: 13,
      damage: '1d+2 cut',
      parry: 9,
      ranged: false,
    },
    { name: 'Axe (Thrown)', skillId: null, level: 8, parry: null, ranged: true, notes: 'Acc 2 · Range 9/13' },
    { name: 'Punch', level: 11, parry: 8 },
  ]);
  expect(otherSkills).toMatchObject([
    { name: 'Axe', level: 13, attribute: 'dx', difficulty: 'average' },
    { name: 'Glow', level: 12, spell: true, notes: 'Cost 1 · Lasts 1 min' },
  ]);
});

test('equipment is flattened, and weighs what GCS says', async () => {
  const imported = await sheetFrom(ranger());
  expect(
    imported.gear.map(({ name, quantity, weight, carried, uses }) => [name, quantity, weight, carried, uses]),
  ).toEqual([
    ['Axe', 1, 4, true, null],
    ['Light pouch', 2, 1, true, null],
    ['Salve', 6, 0.5, true, { left: 2, most: 3 }],
    ['Spare bow', 1, 2, true, null],
    ['Anvil', 1, 100, false, null],
  ]);
  expect(encumbrance(imported).weight).toBe(11);
});

test('Speed, Move, Dodge, Lift and DR are GCS’s', async () => {
  const imported = await sheetFrom(ranger());
  const figures = [basicSpeed, basicMove, basicDodge].map((sum) => sum(imported).total);
  expect([...figures, basicLift(imported), imported.dr]).toEqual([6, 7, 10, 16, 3]);
  expect(imported.otherTraits.flatMap(({ changes = [] }) => changes)).toEqual([
    { to: 'dr', which: 'cr', value: -2 },
  ]);
});

test('the halved figures of someone reeling are not halved again', async () => {
  const reeling = {
    ...ranger(),
    attributes: attributes({ basic_speed: 6, basic_move: 7 }, { hp: 8 }),
    calc: { dodge: [5], move: [4] },
  };
  const imported = await sheetFrom(reeling);
  expect([basicMove(imported).total, basicDodge(imported).total]).toEqual([7, 10]);
});

test.each([
  [{ notes: 'Quick Contest of Will vs. this skill.' }, 'Will'],
  [{ notes: 'A contest of your IQ vs. the victim’s HT-2.' }, 'HT-2'],
  [{ notes: 'Resisted by Perception' }, 'Per'],
  [{ modifiers: [{ name: 'Based on Will' }] }, 'Will'],
  [{ modifiers: [{ name: 'Based on Will', disabled: true }] }, ''],
  [{ notes: '+3 to resist poison' }, ''],
])('an ability with %j is resisted by “%s”', async (more, resistedBy) => {
  const file = sheet({ traits: [trait('Squeeze', 10, { ...TELEPATHY, ...more })] });
  expect((await sheetFrom(file)).abilities).toMatchObject([{ resistedBy }]);
});

test('a resistance that was answered lasts, and one that was guessed gives way to the file', async () => {
  const file = (notes) => sheet({ traits: [trait('Suggestion', 10, { ...TELEPATHY, notes })] });
  const reading = await read(file(''));
  const resistance = async (here) =>
    (await again(file('Resisted by HT'), here)).sheet.abilities[0].resistedBy;
  expect(await resistance(characterOf(reading))).toBe('HT');
  expect(
    await resistance(
      characterOf(answered(reading, { resistances: { [reading.draft.findings.traits[0].id]: 'IQ' } })),
    ),
  ).toBe('IQ');
});

test.each([
  ['3d cr', { formula: '3d cr', perLevel: false }],
  ['1d-1 per level (2) pi', { formula: '1d-1(2) pi', perLevel: true }],
  ['1d-3+1 per level  cut', undefined],
  ['Special', undefined],
])('an ability’s damage “%s” is %j', async (damage, expected) => {
  const file = sheet({ traits: [trait('Lash', 10, { ...TELEPATHY, weapons: [{ calc: { damage } }] })] });
  expect((await sheetFrom(file)).abilities[0].damage).toEqual(expected);
});

test('importing again gives an old import the new parts, and keeps what was done here', async () => {
  const whole = characterOf(await read(ranger()));
  const otherSkills = whole.sheet.otherSkills.map(({ name, level, points }, i) => ({
    id: `gcs-old-${i}`,
    name,
    level,
    points,
    notes: '',
  }));
  const rope = newItem({ id: 'own', name: 'Rope' });
  const old = {
    ...whole,
    sheet: {
      ...whole.sheet,
      otherSkills,
      otherTraits: whole.sheet.otherTraits.map(({ changes, ...trait }) => trait),
      attacks: [],
      dr: 0,
      gear: [rope],
    },
  };

  const once = await again(ranger(), old);
  expect(once.sheet).toMatchObject({ dr: 3, gear: [rope, ...whole.sheet.gear] });
  expect(once.sheet.otherSkills).toMatchObject([
    { id: 'gcs-old-0', attribute: 'dx' },
    { id: 'gcs-old-1', spell: true },
  ]);
  expect(once.sheet.attacks[0].skillId).toBe('gcs-old-0');

  Object.assign(once.sheet.gear[3], {
    carried: false,
    uses: { left: 0, most: 3 },
    notes: 'Smells.',
  });
  expect(await again(ranger(), once)).toEqual(once);
});

test('a monster can go into the library as a foe', async () => {
  const reading = await read(ranger());
  const { characters, library } = parsedFrom({
    ...reading,
    draft: { ...reading.draft, asFoe: true },
  }).contents;
  expect(characters).toEqual([]);
  expect(library).toMatchObject([{ kind: 'foe', definition: { name: 'Wren', sheet: { dr: 3 } } }]);
});

test('a skill that GCS lowers for encumbrance follows the load', async () => {
  const file = {
    ...sheet(),
    skills: [
      skill('Swimming', 'ht/e', 1, 7, { encumbrance_penalty_multiplier: 2 }),
      skill('Singing', 'ht/e', 1, 11),
    ],
    equipment: [item('Pack', 1, '40 lb', '40 lb', { equipped: true })],
  };
  const laden = characterOf(await read(file));
  const levels = (character) =>
    rulesOf(character)
      .rolls(character)
      .filter(({ name }) => /^S[wi]/.test(name))
      .map(({ number }) => number);
  expect(encumbrance(laden.sheet).level).toBe(2);
  expect(levels(laden)).toEqual([7, 11]);
  expect(levels(puttingDown(laden, 'Pack'))).toEqual([11, 11]);
});
