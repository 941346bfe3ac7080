import { expect, test } from 'vitest';
import { chance } from '~/rules/common/dice/odds';
import { MINUTE } from '~/rules/common/time/time';
import { readings } from '~/rules/d20/play/status';
import { wakeWithAid } from '~/rules/d20/psi/wake';
import { forecast } from '~/rules/d20/time/forecast';
import { passTime } from '~/rules/d20/time/pass-time';
import { pass, plan, sample, use, warded, withPlay, withSheet } from './psionist';

const SHOT = { distance: 60, dc: 15 };

test('the sample starts rested, with Threshold 12', () => {
  expect(readings(sample())).toEqual({ drain: 0, strain: 0, threshold: 12, subdual: 0, hp: 29 });
});

test('Hurl at 60 ft against AC 15', () => {
  const { check, odds } = plan(sample(), 'Hurl', SHOT);
  expect([check.bonus.total, check.needs, chance(odds)]).toEqual([4, 12, 0.45]);
  expect(chance(plan(sample({ tiesSucceed: true }), 'Hurl', SHOT).odds)).toBe(0.5);
  expect(use(sample(), 'Hurl', SHOT, 12, 1).character.play.drain).toBe(1);
});

test('Hurl at 250 ft and at 251 ft', () => {
  const { check } = plan(sample(), 'Hurl', { distance: 250 });
  expect(check.bonus.parts).toContainEqual({ label: '10 range increments', value: -10 });
  expect(() => use(sample(), 'Hurl', { distance: 251 })).toThrow('Hurl reaches 250 ft at most.');
});

test('Force Ward for an hour', () => {
  expect(readings(warded())).toMatchObject({ drain: 2, strain: 4 });
  expect(pass(warded(), 60).play).toMatchObject({ drain: 8, passedOut: null });
});

test('Force Ward held on', () => {
  const { character, report } = passTime(warded(), { activity: 'awake', seconds: 120 * MINUTE });
  expect(report.events.find((event) => event.kind === 'passedOut').clock).toBe(70 * MINUTE);
  expect(character.play.passedOut.excess).toBe(1);
  expect(readings(character)).toMatchObject({ drain: 9, strain: 0 });
  expect(wakeWithAid(character).character.play).toMatchObject({ subdual: 1, passedOut: null });
});

test('Hurl with Force Ward up and hands bound', () => {
  const { check, odds } = plan(warded(), 'Hurl', { ...SHOT, missing: ['somatic'] });
  expect([check.bonus.total, check.needs, chance(odds)]).toEqual([-4, 20, 0.05]);
});

test('Thought Thread to someone very familiar', () => {
  const request = { familiarity: -10 };
  const { check, odds } = plan(sample(), 'Thought Thread', request);
  expect([check.dc.total, check.bonus.total, check.needs, chance(odds)]).toEqual([10, 3, 8, 0.65]);
  expect(readings(use(sample(), 'Thought Thread', request, 8).character)).toMatchObject({
    drain: 0,
    strain: 1,
  });
});

test("Daze's save DC", () => {
  expect(plan(sample(), 'Daze').saveDc.total).toBe(12);
  expect(plan(warded(), 'Daze').saveDc.total).toBe(8);
});

test('Daze just after taking 9 damage', () => {
  const { bonus, dc, odds } = plan(sample(), 'Daze', {
    distraction: { kind: 'damage', amount: 9 },
  }).concentration;
  expect([bonus.total, dc.total, chance(odds)]).toEqual([15, 20, 0.8]);
});

test('meditating an hour while holding Force Ward', () => {
  expect(readings(pass(warded(), 60, 'meditate'))).toMatchObject({ drain: 1, strain: 4 });
});

test('Threshold 10 and Drain 10, by the length of the sitting', () => {
  const spent = withPlay(withSheet(sample(), { classLevel: 3 }), { drain: 10 });
  const left = [14, 15, 30, 45, 60].map((minutes) => pass(spent, minutes, 'meditate').play.drain);
  expect(left).toEqual([10, 8, 5, 3, 0]);
});

test('three sittings of 20 minutes', () => {
  const { play } = [20, 20, 20].reduce((c, n) => pass(c, n, 'meditate'), withPlay(sample(), { drain: 12 }));
  expect([play.drain, play.meditation.today]).toEqual([0, 60]);
});

test('24 hours without meditation', () => {
  const lapsed = pass(sample(), 24 * 60);
  expect(readings(lapsed).strain).toBe(5);
  expect(forecast(lapsed).passesOutIn).toBe(80 * MINUTE);
  expect(pass(lapsed, 79).play.passedOut).toBeNull();
  expect(pass(lapsed, 80).play).toMatchObject({ drain: 8, passedOut: { excess: 1 } });
});

test('24 hours without, then 60 or 120 minutes', () => {
  const lapsed = pass(sample(), 24 * 60);
  expect([60, 120].map((minutes) => readings(pass(lapsed, minutes, 'meditate')).strain)).toEqual([5, 0]);
});
