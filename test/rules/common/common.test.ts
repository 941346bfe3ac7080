import fc from 'fast-check';
import { expect, test } from 'vitest';
import { D20, THREE_D6, throwDice } from '~/rules/common/dice/dice';
import { oddsOf, oddsOfContest, percent } from '~/rules/common/dice/odds';
import { modifiersFor, sum } from '~/rules/common/rolls/modifiers';
import { checkSpan, clockFace, DAY, duration, HOUR, MINUTE } from '~/rules/common/time/time';
import { loaded } from '../../dice';

test('typed dice replace the roll, and must be a result that the dice can give', () => {
  expect(throwDice(THREE_D6, loaded(1, 4, 6))).toEqual({ dice: '3d6', faces: [1, 4, 6], natural: 11 });
  expect(throwDice(D20, loaded(), 20)).toEqual({ dice: 'd20', faces: [], natural: 20 });
  for (const typed of [2, 19, 7.5, Number.NaN]) {
    expect(() => throwDice(THREE_D6, loaded(), typed)).toThrow('from 3 to 18');
  }
});

test('odds equal a count over all dice', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => a + b + c)));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 20 }), (level) => {
      const ways = totals.filter((total) => total <= level).length;
      expect(oddsOf(THREE_D6, (total) => total <= level)).toEqual({ ways, outOf: 216 });
    }),
  );
  expect(oddsOfContest(D20, (mine, theirs) => mine > theirs)).toEqual({ ways: 190, outOf: 400 });
});

test('a chance is shown as certain only when it is', () => {
  expect([0, 0.0001, 0.45, 196 / 216, 0.9999, 1].map(percent)).toEqual([
    '0%',
    '<0.1%',
    '45%',
    '90.7%',
    '>99.9%',
    '100%',
  ]);
});

test('a sum keeps its first part and those that count', () => {
  const named = [
    { label: 'Blessed', value: 1, roll: 'main' },
    { label: 'Focus', value: 4, roll: 'concentration' },
  ];
  expect(
    sum({ label: 'Ranks', value: 0 }, { label: 'Strain', value: 0 }, ...modifiersFor('main', named)),
  ).toEqual({
    parts: [
      { label: 'Ranks', value: 0 },
      { label: 'Blessed', value: 1 },
    ],
    total: 1,
  });
});

test('game time reads as players say it', () => {
  expect([0, 606, 16 * HOUR].map(clockFace)).toEqual(['Day 1 · 08:00', 'Day 1 · 08:10:06', 'Day 2 · 00:00']);
  expect([0, 6, HOUR, 80 * MINUTE, DAY + 2 * HOUR].map((s) => duration(s))).toEqual([
    '0 minutes',
    '6 seconds',
    '1 hour',
    '80 minutes',
    '1 day 2 hours',
  ]);
  expect(() => checkSpan(0, 4000 * DAY)).toThrow('ten years');
});
