import { expect, test } from 'vitest';
import { DAY, HOUR, NIGHT, roughDuration } from '~/rules/common/time/time';
import { spanWarning } from '~/rules/span-warning';
import { rules, run, states } from './commands';
import { pass, sample, withSheet } from './psionist';

const TWO_DAYS = 48 * 60;
const npc = { ...sample(), role: 'npc' as const };
const fighter = withSheet(sample(), {
  disciplines: sample().sheet.disciplines.map((one) => ({ ...one, ranks: 0 })),
});

test.each([
  ['someone with no Ranks', fighter],
  ['an NPC', npc],
])('%s misses no days', (_, character) => {
  expect(states(pass(character, TWO_DAYS))).toEqual([]);
  expect(rules.outlook(character).seconds).toBeNull();
});

test('an NPC’s unseen hour heals nothing, and the GM can have their days counted', () => {
  const drained = run(npc, { type: 'adjustPool', quantity: 'drain', by: 4 }).character;
  expect(pass(drained, TWO_DAYS).play.drain).toBe(4);
  expect(pass(run(npc, { type: 'trackMeditation', tracked: true }).character, TWO_DAYS).play.missedDays).toBe(
    2,
  );
});

test('a span that misses a day says so beforehand', () => {
  const night = { activity: 'sleep', seconds: NIGHT } as const;
  expect(spanWarning(sample(), night)).toBeNull();
  expect(spanWarning(pass(sample(), 20 * 60), night)).toBe(
    'Would miss a day of meditation, which adds Strain.',
  );
  expect(spanWarning(sample(), { activity: 'awake', seconds: 2 * DAY })).toMatch(
    /miss a day.* pass out after 25 hours\.$/,
  );
});

test('a forecast never promises more time than there is', () => {
  const spans = [119, 3.5 * HOUR, 4 * HOUR - 1, 12.9 * HOUR, 2.9 * DAY];
  expect(spans.map((seconds) => roughDuration(seconds, 'short'))).toEqual([
    '1 min',
    '3 h 30 min',
    '3 h 50 min',
    '12 h',
    '2 d',
  ]);
});
