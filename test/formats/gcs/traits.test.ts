import { expect, test } from 'vitest';
import { stockChanges } from '~/content/stock-traits';
import { parsedFrom } from '~/formats/import/recognise';
import { by, only } from '~/rules/common/effects/effects';
import { encumbrance } from '~/rules/gurps/body/movement';
import { rulesOf } from '~/rules/systems';
import { asked, Device } from '../files';
import { answered, characterOf, defence, injury, puttingDown, read, sheetFrom } from './importing';
import { attributes, item, sheet, skill, TELEPATHY, trait, weapon } from './sheets';

const stock = (...given) => stockChanges('gurps', ...given);
const on = (...names) => ({ modifiers: names.map((name) => ({ name })) });
const when = (situation, amount, more) => ({ type: 'conditional_modifier', situation, amount, ...more });
const bonus = (attribute, amount, more) => ({ type: 'attribute_bonus', attribute, amount, ...more });
const dr = (amount, more) => ({ type: 'dr_bonus', locations: ['torso'], amount, ...more });
const torso = (shown) => ({ settings: { body_type: { locations: [{ id: 'torso', calc: { dr: shown } }] } } });
const imported = async (file) => characterOf(await read(file));
const rollsOf = (character) => rulesOf(character).rolls(character);
const numberOf = (character, name) => rollsOf(character).find((roll) => roll.name === name)?.number;

test.each([
  [
    'High Pain Threshold',
    { features: [when('on HT rolls to avoid knockdown', 3)] },
    stock('High Pain Threshold'),
  ],
  ['Very Fit', { features: [when('to all HT rolls to stay conscious', 2)] }, stock('Very Fit')],
  ['Hard to Kill', { levels: 2 }, stock('Hard to Kill', 2)],
  ['Hard to Subdue 3', {}, stock('Hard to Subdue', 3)],
  ['Hard to Kill', { can_level: true }, undefined],
  ['Fit', { disabled: true }, undefined],
  ['Fits of Temper', {}, undefined],
  ['Unliving', {}, stock('Injury Tolerance (Unliving)')],
  ['Injury Tolerance', on('No Blood', 'Homogeneous'), stock('Injury Tolerance (Homogenous)')],
  ['Injury Tolerance', { notes: 'Diffuse, as a mist' }, stock('Injury Tolerance (Diffuse)')],
  ['Injury Tolerance', { modifiers: [{ name: 'Diffuse', disabled: true }] }, undefined],
  ['Regeneration (Very Fast)', {}, stock('Regeneration (Very Fast)')],
  ['Regeneration', on('Regular'), stock('Regeneration (Regular)')],
  ['Regeneration (Fast)', on('Fatigue Only'), undefined],
  ['Vulnerability', on('Silver', 'Wounding x3'), stock('Vulnerability', 3, 'silver')],
  ['Vulnerability (Fire ×2)', {}, stock('Vulnerability', 2, 'fire')],
  ['Resistant', on('Poison', '+8 to HT rolls'), [only('against poison', by(8, 'scoreRolls', 'ht'))]],
  [
    'Stout',
    { levels: 2, features: [when('on HT rolls against cold', 1, { per_level: true })] },
    [only('against cold', by(2, 'scoreRolls', 'ht'))],
  ],
  [
    'Sly',
    { features: [when('to Stealth in fog', 2)] },
    [only('to Stealth in fog', by(2, 'roll', 'Stealth'))],
  ],
  ['Grim', { features: [when('to others’ Will rolls', -1)] }, undefined],
])('%s with %j brings its changes, once', async (name, more, changes) => {
  expect((await sheetFrom(sheet({ traits: [trait(name, 5, more)] }))).otherTraits[0].changes).toEqual(
    changes,
  );
});

test('senses, Fright Check and self-control are rolls at the figures that GCS shows', async () => {
  const character = await imported(
    sheet({
      attributes: attributes({ will: 9, fright_check: 11, vision: 14, hearing: 13 }),
      traits: [
        trait('Keen Eyes', 4, { levels: 2, features: [bonus('vision', 1, { per_level: true })] }),
        trait('Steady', 4, { features: [bonus('fright_check', 2)] }),
        trait('Greedy', -15, { cr: 9 }),
      ],
    }),
  );
  expect(['Vision', 'Hearing', 'Touch', 'Fright Check'].map((name) => numberOf(character, name))).toEqual([
    14, 13, 12, 11,
  ]);
  expect(rollsOf(character).find(({ key }) => key === 'fright').level.parts).toContainEqual({
    label: 'Steady',
    value: 2,
  });
  expect(rollsOf(character).filter(({ group }) => group === 'selfControl')).toMatchObject([{ number: 9 }]);
});

const hide = (name, levels, more) =>
  trait(name, 5, { levels, features: [dr(1, { per_level: true })], ...more });
const limited = (notes) => ({ modifiers: [{ name: 'Limited', notes }] });

test('DR that is limited to one thing does not count against all', async () => {
  const traits = [hide('Hide', 2), hide('Fur', 20, limited('Cold')), hide('Fat', 3, limited('Crushing'))];
  const character = await imported(sheet({ ...torso({ all: 25 }), traits }));
  expect([defence(character, 'DR'), injury(character, 8, 'burn'), injury(character, 8, 'cr')]).toEqual([
    2, 6, 3,
  ]);
  expect(injury(character, 8, 'burn', ['Fur (against cold)'])).toBe(0);
});

const knight = () =>
  sheet({
    ...torso({ all: 5, crushing: -2 }),
    attributes: attributes({ st: 20 }),
    calc: { dodge: [10] },
    traits: [hide('Hide', 1), trait('Greedy', -15, { cr: 9, notes: 'For books' })],
    equipment: [
      item('Mail', 1, '16 lb', '16 lb', {
        equipped: true,
        features: [dr(4), dr(-2, { specialization: 'crushing' })],
      }),
      item('Spare plate', 1, '1 lb', '1 lb', { features: [dr(6)] }),
      item('Shield', 1, '8 lb', '8 lb', { equipped: true, features: [bonus('dodge', 2), bonus('parry', 2)] }),
      item('Belt', 1, '1 lb', '4 lb', {
        equipped: true,
        children: [
          item('Sword', 1, '3 lb', '3 lb', {
            equipped: true,
            weapons: [weapon('w', 'Swung', { level: 12, damage: '2d cut', parry: '11' })],
          }),
        ],
      }),
    ],
  });

test('armour takes its DR with it, a shield its bonus, and a container its weight and weapons', async () => {
  const armed = await imported(knight());
  const figures = (character) => [
    defence(character, 'DR'),
    ...['Dodge', 'Parry', 'Sword (Swung)'].map((name) => numberOf(character, name)),
    encumbrance(character.sheet).weight,
  ];
  expect(figures(armed)).toEqual([5, 10, 11, 12, 29]);
  expect(injury(armed, 5, 'cr')).toBe(2);
  expect(figures(puttingDown(armed, 'Mail'))).toEqual([1, 10, 11, 12, 13]);
  expect(figures(puttingDown(armed, 'Shield'))).toEqual([5, 8, 9, 12, 21]);
  expect(figures(puttingDown(armed, 'Belt'))).toEqual([5, 10, undefined, undefined, 25]);
});

test('a sheet that Mindkeep 2 imported gains its changes, counts none twice, and keeps its edits', async () => {
  const fresh = await imported(knight());
  const { otherTraits, gear, attacks, adjustments, attributes } = fresh.sheet;
  const old = {
    ...fresh.sheet,
    attributes: { ...attributes, will: 16 },
    dr: 5 + 1,
    adjustments: { ...adjustments, dodge: adjustments.dodge + 2 },
    otherTraits: otherTraits.map(({ changes, selfControl, ...row }) =>
      selfControl ? { ...row, notes: 'Self-control 9.\nFor books' } : row,
    ),
    gear: gear.map(({ changes, stowed, containerId, ...row }) =>
      containerId ? { ...row, notes: 'In Belt.' } : row,
    ),
    attacks: attacks.map(({ itemId, ...row }) => ({ ...row, parry: 11 })),
  };
  const device = new Device({ characters: [{ ...fresh, sheet: old }] });
  expect(asked(await device.import('Wren.gcs', knight()))).toEqual([
    ['sheet attributes will', 'skip'],
    ['sheet dr', 'skip'],
  ]);
  expect(device.characters[0].sheet).toEqual({ ...fresh.sheet, attributes: old.attributes, dr: 1 });
});

const psi = (name, more) => trait(name, 10, { ...TELEPATHY, ...more });

test.each([
  [
    'Lash',
    { weapons: [weapon('W', 'Lash', { level: 14, damage: '3d cr', range: '10/100' })] },
    { rollsAt: 14, attack: 'ranged', range: 100, damage: { formula: '3d cr' } },
  ],
  [
    'Numb',
    { weapons: [weapon('w', 'Touch', { level: 11 })] },
    { rollsAt: 11, attack: 'melee', onTarget: { changes: [] } },
  ],
  ['Danger Sense', {}, { alwaysOn: true }],
  [
    'Shell',
    { levels: 3, features: [dr(1, { per_level: true })] },
    { alwaysOn: true, onUser: { changes: [{ to: 'dr', value: { base: 0, step: 1 } }] } },
  ],
  ['Warp', { modifiers: [{ name: 'Range Limit', notes: '10 yards' }] }, { rollsAt: 13, range: 10 }],
])('the ability %s is one action, and no attack besides', async (name, more, expected) => {
  expect(await sheetFrom(sheet({ traits: [psi(name, more)] }))).toMatchObject({
    abilities: [expected],
    attacks: [],
  });
});

test('a passive ability with a skill is rolled, and costs nothing', async () => {
  const file = sheet({
    traits: [psi('Danger Sense')],
    skills: [skill('Danger Sense', 'per/h', 4, 12, TELEPATHY)],
  });
  const { abilities, skills } = await sheetFrom(file);
  expect(abilities).toMatchObject([{ skillId: skills[0].id, qpCost: 0 }]);
});

test('a roll and a range that were chosen last, and the roll follows its attribute', async () => {
  const file = (will) => sheet({ attributes: attributes({ will }), traits: [psi('Blink')] });
  const reading = await read(file(14));
  const { id } = reading.draft.findings.traits[0];
  const device = new Device();
  device.take(parsedFrom(answered(reading, { skills: { [id]: 'will' }, ranges: { [id]: 50 } })));
  await device.import('Wren.gcs', file(15));
  expect(device.characters[0].sheet.abilities).toMatchObject([{ rollsAt: 15, range: 50 }]);
});
