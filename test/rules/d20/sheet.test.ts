import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LIMITS } from '~/rules/common/data/limits';
import { Refusal } from '~/rules/common/refusal';
import { Report } from '~/rules/common/report';
import { DAY } from '~/rules/common/time/time';
import { adjustMinutesToday, adjustPool, passOut } from '~/rules/d20/play/adjust';
import { reconcile } from '~/rules/d20/play/reconcile';
import { holding, readings, strain } from '~/rules/d20/play/status';
import { activate, decide } from '~/rules/d20/psi/activation';
import { definePower } from '~/rules/d20/psi/power';
import { wakeWithAid } from '~/rules/d20/psi/wake';
import { D20Character } from '~/rules/d20/schema';
import { addPower, definitionOf } from '~/rules/d20/sheet/build';
import { buildWarnings, openedByNextRank, rankBudget, threshold } from '~/rules/d20/sheet/numbers';
import { effectLine, powerLine } from '~/rules/d20/sheet/words';
import { moveMeditationDay } from '~/rules/d20/time/meditation-day';
import { passTime } from '~/rules/d20/time/pass-time';
import { creditTimer, startTimer } from '~/rules/d20/time/timer';
import { headline } from '../../any-system';
import {
  anyPsionist,
  conditionLabels,
  holds,
  master,
  powerNamed,
  sample,
  warded,
  withPlay,
  withSheet,
} from './psionist';

test('Threshold counts negative modifiers and stops at 0', () => {
  const { sheet } = withSheet(sample(), { classLevel: 0 });
  expect(threshold(withSheet(sample(), { ...sheet, scores: { ...sheet.scores, con: 7 } })).total).toBe(3);
  const cursed = threshold(
    withSheet(sample(), { ...sheet, thresholdModifiers: [{ label: 'Curse', value: -9 }] }),
  );
  expect([cursed.total, cursed.parts.at(-1).value]).toEqual([0, 2]);
});

test('a level brings a Rank to spend, and too many Ranks only warn', () => {
  expect(rankBudget({ ...sample().sheet, classLevel: 6 }).left).toBe(1);
  expect(buildWarnings(sample().sheet)).toEqual([]);
  expect(buildWarnings({ ...sample().sheet, classLevel: 2, bonusRanks: 1 })).toEqual([
    '2 Ranks over the budget of 3.',
    'Psychokinesis has 3 Ranks, above class level 2.',
  ]);
});

test('the next Rank opens the powers that need just that many', () => {
  const { sheet } = master();
  const opened = openedByNextRank(sheet, { ...sheet.disciplines[0], ranks: 1 });
  expect(opened.map(({ name }) => name)).toEqual(['Force Ward', 'Heave']);
});

test('a power joins the discipline of its name, or brings it along', () => {
  let n = 0;
  const add = (discipline) =>
    addPower(sample().sheet, definePower({ name: 'New', discipline }), () => `id${n++}`);
  expect(add(' telePATHY').disciplines).toHaveLength(5);
  const sheet = add('Dreaming');
  expect(definitionOf(sheet, sheet.powers.at(-1))).toEqual(
    definePower({ name: 'New', discipline: 'Dreaming' }),
  );
});

test('characters, powers and Strain describe themselves', () => {
  const character = master();
  expect(headline(sample())).toBe('Level 5 · Psychokinesis 3 · Telepathy 2');
  expect(powerLine(powerNamed(character, 'Hurl'))).toBe('25 ft · against AC');
  expect(powerLine(powerNamed(character, 'Daze'), 8)).toBe('30 ft · Will DC 8');
  expect(effectLine(powerNamed(character, 'Kindle').effect)).toBe('1d6 per 2 Ranks fire damage');
  expect(strain(withPlay(warded(), { missedDays: 1 })).parts).toEqual([
    { label: 'Force Ward', value: 4 },
    { label: '1 missed day', value: 5 },
  ]);
});

test('an edit ends deleted powers, and overloads only if Threshold falls', () => {
  const { character, events } = reconcile(warded(), withSheet(warded(), { powers: [] }));
  expect([holding(character), events[0].text]).toEqual([[], 'Force Ward ended.']);
  const over = withPlay(sample(), { drain: 14 });
  expect(conditionLabels(reconcile(over, withSheet(over, { ac: 1 })).character)).toEqual(['Over Threshold']);
  expect(reconcile(over, withSheet(over, { classLevel: 4 })).character.play.passedOut.excess).toBe(3);
});

test('corrections have their consequences', () => {
  expect(readings(adjustPool(warded(), 'strain', -1).character).strain).toBe(3);
  expect(adjustPool(sample(), 'strain', 1).character.play.missedDays).toBe(1);
  expect(conditionLabels(adjustPool(warded(), 'drain', 7).character)).toEqual(['Passed out']);
  expect(holding(adjustPool(warded(), 'subdual', 30).character)).toEqual([]);
  expect(adjustPool(sample(), 'hp', -4).report.title).toBe('HP −4');
  expect(adjustMinutesToday(sample(), 90).character.play.meditation.today).toBe(60);
  expect(() => adjustPool(sample(), 'drain', -1)).toThrow('Drain can go no further.');
});

test('raising Strain does not pile missed days on someone who owes no meditation', () => {
  expect(() => adjustPool(withSheet(sample(), { classLevel: 0 }), 'strain', 1)).toThrow('no psionist level');
});

const size = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.constantFrom(-LIMITS.amount, LIMITS.amount, 0.5));
const action = (args, run) => args.map((given) => (character) => run(character, ...given));
const anyAction = fc.oneof(
  action(fc.tuple(fc.nat(45), size, fc.boolean()), (c, i, drainAdjustment, apply) =>
    activate(c, { powerId: c.sheet.powers[i].id, drainAdjustment, apply }, (sides) => sides),
  ),
  action(fc.tuple(fc.constantFrom('drain', 'strain', 'hp', 'subdual'), size), adjustPool),
  action(
    fc.tuple(fc.constantFrom('awake', 'sleep', 'meditate', 'downtime'), fc.nat(9 * DAY)),
    (c, activity, seconds) => passTime(c, { activity, seconds }),
  ),
  action(fc.tuple(fc.boolean()), decide),
  action(fc.tuple(fc.nat(DAY)), moveMeditationDay),
  action(fc.tuple(fc.nat(1e7)), creditTimer),
  fc.constantFrom(wakeWithAid, passOut, (c) => startTimer(c, 7_200, 7, 0)),
);

test('whatever is done, the result is settled and can be stored, and the original is untouched', () => {
  holds(
    fc.property(anyPsionist, fc.array(anyAction, { minLength: 5, maxLength: 15 }), (start, actions) => {
      let character = start;
      for (const act of actions) {
        const before = JSON.stringify(character.play);
        try {
          const outcome = act(character);
          expect(JSON.stringify(character.play)).toBe(before);
          v.parse(Report, outcome.report);
          character = v.parse(D20Character, outcome.character);
          expect(reconcile(character, character).character.play).toEqual({
            ...character.play,
            undecided: null,
          });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
    }),
    100,
  );
});
