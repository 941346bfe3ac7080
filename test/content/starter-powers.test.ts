import * as v from 'valibot';
import { expect, test } from 'vitest';
import { STARTER_POWERS } from '~/content/starter-powers';
import { COMPONENTS, PowerDefinition, SAVES } from '~/rules/d20/psi/power';
import { DISCIPLINES } from '~/rules/d20/sheet/build';

const used = (pick) => new Set(STARTER_POWERS.map(pick));

test('each is a valid power with a name of its own', () => {
  expect(v.parse(v.array(PowerDefinition), STARTER_POWERS)).toEqual(STARTER_POWERS);
  expect(used((power) => power.name).size).toBe(STARTER_POWERS.length);
});

test.each(DISCIPLINES)('$name has six or more, from Rank 1 to Rank 10', ({ name }) => {
  const ranks = STARTER_POWERS.filter((power) => power.discipline === name).map((power) => power.rank);
  expect(ranks.length).toBeGreaterThanOrEqual(6);
  expect([Math.min(...ranks), Math.max(...ranks)]).toEqual([1, 10]);
});

test('together they use every mechanic', () => {
  expect(used((power) => power.against)).toEqual(new Set(PowerDefinition.entries.against.options));
  expect(used((power) => power.save)).toEqual(new Set([null, ...SAVES]));
  expect(used((power) => power.familiarity).size).toBe(3);
  expect(used(({ range }) => (typeof range === 'number' ? 'feet' : range)).size).toBe(4);
  expect(used(({ drain }) => drain && 'some')).toEqual(new Set([null, 0, 'some']));
  const traits = [
    ...['maintained', 'mayTake10Or20', 'holdsAsleep', 'maintainsMany', 'area', 'dc'].map(
      (key) => (power) => power[key],
    ),
    ...COMPONENTS.map((component) => (power) => power.components[component]),
    (power) => power.rollTo === 'apply',
    (power) => power.effect?.perRanks,
    (power) => power.effect?.plusRanks,
  ];
  for (const trait of traits) expect(STARTER_POWERS.some(trait), String(trait)).toBe(true);
});
