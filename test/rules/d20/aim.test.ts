import { expect, test } from 'vitest';
import { samplePsionist } from '~/content/sample-psionist';
import { HOUR, MINUTE } from '~/rules/common/time/time';
import { activate } from '~/rules/d20/psi/activation';
import { planActivation } from '~/rules/d20/psi/activation-plan';
import { aimAt } from '~/rules/d20/psi/aim';
import { DEFAULT_D20_RULINGS } from '~/rules/d20/schema';
import { spanWarning } from '~/rules/span-warning';
import { loaded } from '../../dice';

const sample = () => samplePsionist({ id: 'p', now: 0 }, DEFAULT_D20_RULINGS);
const power = (character, name) => character.sheet.powers.find((row) => row.name === name);
const aim = (character, name) =>
  aimAt(character, planActivation(character, { powerId: power(character, name).id }), sample());

test('a stored target fills in its AC, its save or its opposing roll', () => {
  const character = sample();
  expect(aim(character, 'Hurl')).toMatchObject({ dc: 13 });
  expect(aim(character, 'Daze')).toEqual({ targetSave: 6 });
  power(character, 'Hurl').against = 'opposed';
  expect(aim(character, 'Hurl')).toMatchObject({ dc: null, opponentBonus: 6 });
});

test('aiming at nobody empties an AC, and leaves a DC that the player gave', () => {
  const character = sample();
  const plan = () => planActivation(character, { powerId: power(character, 'Hurl').id });
  expect(aimAt(character, plan(), null)).toEqual({ dc: null, opponentBonus: null, targetSave: null });
  power(character, 'Hurl').against = 'dc';
  expect(aimAt(character, plan(), null)).not.toHaveProperty('dc');
});

test('Will +6 fails against Daze’s DC 12 on 1 to 5', () => {
  const character = sample();
  const plan = planActivation(character, { powerId: power(character, 'Daze').id, targetSave: 6 });
  expect(plan.saveOdds).toEqual({ ways: 5, outOf: 20 });
});

test('a span warns only if it would end in passing out', () => {
  const { character } = activate(sample(), { powerId: power(sample(), 'Force Ward').id }, loaded());
  expect(spanWarning(character, { activity: 'awake', seconds: HOUR })).toBeNull();
  expect(spanWarning(character, { activity: 'sleep', seconds: 8 * HOUR })).toBeNull();
  expect(spanWarning(character, { activity: 'awake', seconds: 70 * MINUTE })).toBe(
    'Would pass out after 70 minutes.',
  );
  expect(spanWarning(character, { activity: 'awake', seconds: 0 })).toBeNull();
});
