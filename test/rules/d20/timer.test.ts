import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '~/rules/common/time/time';
import { adjustPool } from '~/rules/d20/play/adjust';
import { isConscious } from '~/rules/d20/play/status';
import { forecast } from '~/rules/d20/time/forecast';
import { passTime } from '~/rules/d20/time/pass-time';
import { creditTimer, elapsed, pauseTimer, resumeTimer, startTimer, stopTimer } from '~/rules/d20/time/timer';
import { passageWarning } from '~/rules/encounter/mishaps';
import { anyPsionist, holds, pass, sample, texts, use, warded, withPlay } from './psionist';

const at = (minutes) => 1e12 + minutes * 60_000;
const sitting = (speed = 1, character = withPlay(sample(), { drain: 12 })) =>
  startTimer(character, HOUR, speed, at(0)).character;

test('a minute is credited once, however often it is asked for', () => {
  const once = creditTimer(sitting(), at(15.5)).character;
  expect(once.play).toMatchObject({ clock: 15 * MINUTE, drain: 9 });
  expect(creditTimer(once, at(15.9)).character).toEqual(once);
});

test('it never runs past its length, at any speed', () => {
  expect(creditTimer(sitting(), at(600)).character.play).toMatchObject({ clock: HOUR, timer: null });
  expect(creditTimer(sitting(60), at(0.5)).character.play.clock).toBe(30 * MINUTE);
});

test('pauses add nothing and do not break the sitting', () => {
  const resumed = resumeTimer(pauseTimer(sitting(), at(10.5)).character, at(100)).character;
  expect(creditTimer(resumed, at(104.5)).character.play).toMatchObject({ clock: 15 * MINUTE, drain: 9 });
});

test('a device clock set back takes nothing away', () => {
  const credited = creditTimer(sitting(), at(20)).character;
  expect(elapsed(credited.play.timer, at(-500))).toBe(20 * MINUTE);
  expect(creditTimer(credited, at(-500)).character).toEqual(credited);
});

test('stopping under 15 minutes spends the time for nothing', () => {
  const outcome = stopTimer(sitting(), at(14.9));
  expect(outcome.character.play).toMatchObject({ clock: 14 * MINUTE, drain: 12, timer: null });
  expect(texts(outcome)).toEqual(['A sitting under 15 minutes does not count.']);
});

test('powers, other time and passing out end the sitting; a correction does not', () => {
  const character = sitting(1, sample());
  expect(use(character, 'Daze').character.play.timer).toBeNull();
  expect(pass(character, 10).play.timer).toBeNull();
  expect(adjustPool(character, 'drain', 13).character.play.timer).toBeNull();
  expect(adjustPool(character, 'drain', 1).character.play.timer).toEqual(character.play.timer);
  const overloaded = creditTimer(sitting(1, withPlay(warded(), { drain: 8 })), at(45)).character;
  expect(overloaded.play).toMatchObject({ clock: 10 * MINUTE, timer: null });
});

test('a second timer, and a length or speed out of range, are refused', () => {
  expect(() => sitting(1, sitting())).toThrow('already meditating');
  expect(() => startTimer(sample(), 25 * HOUR, 1, 0)).toThrow('up to 1 day');
  expect(() => sitting(0)).toThrow('times as fast');
});

test('credited in any pieces, it equals one sitting at once', () => {
  const moments = fc.array(fc.double({ min: 0, max: 70, noNaN: true }), { maxLength: 8 });
  holds(
    fc.property(anyPsionist, moments, (character, minutes) => {
      fc.pre(isConscious(character));
      const credit = (c, minute) => (c.play.timer ? creditTimer(c, Math.round(at(minute))).character : c);
      const timed = [...minutes, 60].reduce(credit, sitting(1, character));
      const atOnce = passTime(character, { activity: 'meditate', seconds: timed.play.clock });
      expect(timed.play).toEqual(atOnce.character.play);
    }),
  );
});

test('the forecast counts the rest of the sitting, and a warning about a span that would end it does not', () => {
  // The hour leaves Drain 1 and Strain 4, and the eighth ten minutes after it make 13.
  const character = sitting(1, warded());
  expect(forecast(character).passesOutIn).toBe(140 * MINUTE);
  expect(forecast(creditTimer(character, at(25)).character).passesOutIn).toBe(115 * MINUTE);
  expect(passageWarning([character], () => null, { activity: 'awake', seconds: 70 * MINUTE })).toContain(
    'Passed out',
  );
});
