import { expect, test } from 'vitest';
import { runCommand } from '~/rules/command';
import { by } from '~/rules/common/effects/effects';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { distancePenalty } from '~/rules/gurps/rolls/distance';
import { planLanding } from '~/rules/landing';
import { rulesOf } from '~/rules/systems';
import { loaded } from '../../dice';
import { telepath } from '../../party';

const sample = telepath('Dara');
const rules = rulesOf(sample);
const withSheet = (changes) => ({ ...sample, sheet: { ...sample.sheet, ...changes } });
const level = (character, request) => rules.planRoll(character, request).sum.total;
const run = (character, command) => runCommand(character, command, { roller: loaded(), now: 0 });
const trait = (name, more) => ({ id: 't', name, level: null, points: 0, notes: '', ...more });

test('a distance between two steps takes the worse', () => {
  const yards = [0, 2, 3, 4, 5, 7, 10, 15, 20, 21, 30, 50, 200, 201, 2_000];
  expect(yards.map((far) => Math.abs(distancePenalty(far).value))).toEqual([
    0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 7, 8, 12, 13, 18,
  ]);
});

test('a ranged attack at 12, at 25 yards, is against 5, and a melee one takes no distance', () => {
  const bow = { ...sample.sheet.attacks[0], id: 'bow', skillId: null, level: 12, ranged: true };
  expect(level(withSheet({ attacks: [bow] }), { key: 'attack:bow', distance: 25 })).toBe(5);
  expect(
    level(withSheet({ attacks: [{ ...bow, ranged: false }] }), { key: 'attack:bow', distance: 25 }),
  ).toBe(12);
});

test('a sense is Per and its own bonus', () => {
  const keen = withSheet({ otherTraits: [trait('Acute Vision', { changes: [by(2, 'sense', 'vision')] })] });
  expect(['vision', 'hearing'].map((sense) => level(keen, { key: `sense:${sense}` }))).toEqual([15, 13]);
});

test('a self-control roll takes no modifier unasked', () => {
  const modifier = { label: 'Dark', value: -3, roll: 'check' };
  const curious = withSheet({
    otherTraits: [trait('Curious', { selfControl: 12, changes: [by(1, 'allRolls')] })],
  });
  const pinned = run(curious, { type: 'pin', modifier }).character;
  expect([
    level(pinned, { key: 'resist:t' }),
    level(pinned, { key: 'resist:t', modifiers: [modifier] }),
  ]).toEqual([12, 9]);
});

test('an untrained skill starts from an attribute of at most 20', () => {
  const untrained = { attribute: 'iq', penalty: 6 };
  const genius = withSheet({ attributes: { ...sample.sheet.attributes, iq: 25 } });
  expect([sample, genius].map((one) => level(one, { key: 'untrained', untrained }))).toEqual([7, 14]);
});

test('an ability that is an attack pays, rolls and offers its damage in one action', () => {
  const lash = {
    ...sample.sheet.abilities.at(-1),
    skillId: null,
    rollsAt: 17,
    attack: 'melee',
    takesDistance: true,
    damage: { formula: '1d cut + Stun', perLevel: false },
  };
  const lasher = withSheet({ abilities: [lash] });
  expect(planUse(lasher, { abilityId: lash.id })).toMatchObject({ noRoll: null, level: { total: 17 } });
  expect(planUse(lasher, { abilityId: lash.id, distance: 10 }).level.total).toBe(13);
  const { character, report } = run(lasher, {
    type: 'useAbility',
    abilityId: lash.id,
    dice: { main: 10, damage: 5 },
  });
  expect(rules.readings(character).reserve).toBe(3);
  expect(planLanding(sample, { offer: report.offer })).toMatchObject({
    summary: '6 injury and Stun',
    choices: [{ name: 'Dodge 8' }, { name: 'Parry with Knife 7' }],
  });
});

test('a use warns that it replaces a raised level that is being kept up', () => {
  const request = { type: 'useAbility', abilityId: 'tk-grab', keepUp: true };
  const raised = run(sample, { ...request, baseLevel: 16, dice: { main: 9 } }).character;
  expect([sample, raised].map((one) => planUse(one, request).warnings)).toEqual([
    [],
    ['If it works, it replaces level 16, which is being kept up.'],
  ]);
});
