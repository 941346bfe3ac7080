import { expect, test } from 'vitest';
import { sum } from '~/rules/common/rolls/modifiers';
import { degreeOf, marginOf, successOdds, successRoll } from '~/rules/gurps/rolls/check-odds';
import { loaded } from '../../dice';

test.each([
  [3, 4, 'criticalSuccess'],
  [14, 5, 'success'],
  [15, 5, 'criticalSuccess'],
  [15, 6, 'success'],
  [16, 6, 'criticalSuccess'],
  [30, 7, 'success'],
  [12, 12, 'success'],
  [12, 13, 'failure'],
  [15, 17, 'criticalFailure'],
  [16, 17, 'failure'],
  [30, 18, 'criticalFailure'],
  [5, 14, 'failure'],
  [5, 15, 'criticalFailure'],
])('at level %i a %i is a %s', (level, natural, degree) => {
  expect(degreeOf(level, natural)).toBe(degree);
});

test('a 17 or 18 is at best −1, and a 3 or 4 at worst 0', () => {
  expect([marginOf(27, 17), marginOf(12, 18), marginOf(3, 4), marginOf(12, 3)]).toEqual([-1, -6, 0, 9]);
});

test('there is no roll below level 3, and no certainty above 16', () => {
  expect([2, 3, 10, 16, 25].map((level) => successOdds(level).ways)).toEqual([0, 4, 108, 212, 212]);
});

test('a roll keeps its dice, and typed dice must be possible', () => {
  const level = sum({ label: 'Will', value: 12 });
  expect(successRoll('Will', level, loaded(1, 3, 5)).record).toMatchObject({
    faces: [1, 3, 5],
    total: 9,
    target: 12,
    outcome: 'Success by 3',
  });
  expect(() => successRoll('Will', level, loaded(), 2)).toThrow('from 3 to 18');
});
