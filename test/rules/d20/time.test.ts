import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { passOut } from '~/rules/d20/play/adjust';
import { holding, isConscious, load, readings } from '~/rules/d20/play/status';
import { release } from '~/rules/d20/psi/release';
import { comeRound, wakeWithAid } from '~/rules/d20/psi/wake';
import { forecast } from '~/rules/d20/time/forecast';
import { isClear } from '~/rules/d20/time/meditation';
import { moveMeditationDay } from '~/rules/d20/time/meditation-day';
import { passTime } from '~/rules/d20/time/pass-time';
import { timeToClear } from '~/rules/d20/time/sitting-plan';
import {
  anyPsionist,
  conditionLabels,
  holds,
  master,
  pass,
  sample,
  texts,
  use,
  warded,
  withPlay,
  withSheet,
} from './psionist';

const later = (character, seconds, activity = 'awake') =>
  passTime(character, { activity, seconds }).character;

describe('the ten-minute Drain', () => {
  test('counts rounds of 6 seconds', () => {
    const nearly = later(warded(), 594);
    expect([nearly.play.drain, later(nearly, 'round').play.drain]).toEqual([2, 3]);
  });

  test('counts while any Strain ticks, and starts afresh when none does', () => {
    const light = pass(use(sample(), 'Far Hand').character, 19);
    expect(pass(use(light, 'Force Ward').character, 1).play.drain).toBe(3);
    const released = release(light, light.play.maintained[0].id).character;
    expect(pass(use(released, 'Force Ward').character, 9).play.drain).toBe(2);
  });

  test('leaves out missed days in sleep, and under ruling 5', () => {
    expect(pass(withPlay(sample(), { missedDays: 1 }), 480, 'sleep').play.drain).toBe(0);
    expect(pass(withPlay(sample({ missedDaysCauseDrain: false }), { missedDays: 1 }), 480).play.drain).toBe(
      0,
    );
  });

  test('is reported with what followed, and when', () => {
    const { events, tone } = passTime(warded(), { activity: 'awake', seconds: 2 * HOUR }).report;
    expect(tone).toBe('danger');
    expect(events.map(({ clock, text, readings }) => [clock / MINUTE, text, readings.strain])).toEqual([
      [70, 'Strain added 7 Drain.', 4],
      [70, 'Passed out, 1 over Threshold.', 4],
      [70, 'Force Ward ended.', 0],
    ]);
  });
});

test('sleep heals no Drain and releases all but what holds asleep; downtime releases everything', () => {
  const busy = ['Force Ward', 'Night Watch'].reduce((c, name) => use(c, name).character, master());
  const slept = pass(busy, 480, 'sleep');
  expect([holding(slept), slept.play.drain]).toEqual([['Night Watch'], 2]);
  expect(holding(pass(busy, 1, 'downtimeWithoutMeditation'))).toEqual([]);
});

describe('passing out', () => {
  test('outlasts any time, and missed days make the waking worse', () => {
    const out = pass(warded(), 2 * 24 * 60);
    expect(conditionLabels(out)).toEqual(['Passed out', '2 missed days']);
    expect(() => pass(out, 15, 'meditate')).toThrow('cannot meditate');
    expect(wakeWithAid(out).character.play.subdual).toBe(9 + 10 - 12);
    expect(comeRound(out).character.play).toMatchObject({ subdual: 0, passedOut: null });
  });

  test('comes again only when the total rises, so the woken can meditate clear', () => {
    const woken = comeRound(pass(warded(), 2 * 24 * 60)).character;
    expect(pass(woken, 9).play.passedOut).toBeNull();
    expect(pass(woken, 10).play.passedOut).not.toBeNull();
    expect(load(pass(woken, 180, 'meditate'))).toBe(0);
  });

  test('hurts at once, and only once, under ruling 6', () => {
    const out = pass(warded({ overloadDamage: 'onPassingOut' }), 70);
    expect([out.play.subdual, wakeWithAid(out).character.play.subdual]).toEqual([1, 1]);
  });

  test('by hand follows ruling 6 too', () => {
    const out = (overloadDamage) => passOut(withPlay(sample({ overloadDamage }), { drain: 15 })).character;
    const hurt = (character) => [character.play.subdual, wakeWithAid(character).character.play.subdual];
    expect(hurt(out('onWaking'))).toEqual([0, 3]);
    expect(hurt(out('onPassingOut'))).toEqual([3, 3]);
  });

  test('ends a sitting, though the span passes in full', () => {
    const outcome = passTime(withPlay(warded(), { drain: 8 }), { activity: 'meditate', seconds: HOUR });
    expect(outcome.character.play).toMatchObject({ clock: HOUR, drain: 9, meditation: { today: 0 } });
    expect(texts(outcome)).toContain('The sitting ended after 10 minutes.');
  });
});

test('subdual damage heals by the hour, and knocks out only while it is above hit points', () => {
  const beaten = withPlay(sample(), { subdual: 34 });
  expect(conditionLabels(pass(beaten, 59))).toEqual(['Knocked out']);
  expect(conditionLabels(pass(beaten, 60))).toEqual(['Staggered']);
  expect(pass(beaten, 7 * 60).play).toMatchObject({ subdual: 0, subdualCount: 0 });
});

describe('meditation', () => {
  test('carries fractions between sittings until one ends at Drain 0', () => {
    const spent = withPlay(withSheet(sample(), { classLevel: 3 }), { drain: 10 });
    expect(pass(pass(spent, 15, 'meditate'), 15, 'meditate').play.drain).toBe(5);
    const cleared = pass(withPlay(spent, { drain: 1 }), 29, 'meditate');
    expect(pass(withPlay(cleared, { drain: 10 }), 16, 'meditate').play.drain).toBe(8);
  });

  test('heals 1 an hour at Threshold 0', () => {
    const dull = withSheet(sample(), { thresholdModifiers: [{ label: 'Curse', value: -20 }] });
    expect([59, 60].map((n) => pass(withPlay(dull, { drain: 2 }), n, 'meditate').play.drain)).toEqual([2, 1]);
  });

  test('repays across sittings and days, and banks nothing', () => {
    const half = pass(withPlay(sample({ missedDaysCauseDrain: false }), { missedDays: 1 }), 90, 'meditate');
    expect(pass(pass(half, 24 * 60), 90, 'meditate').play.missedDays).toBe(0);
    expect(pass(pass(sample(), 300, 'meditate'), 43 * 60, 'sleep').play.missedDays).toBe(1);
  });

  test('is not owed before the first class level', () => {
    expect(pass(withSheet(sample(), { classLevel: 0 }), 30 * 24 * 60).play.missedDays).toBe(0);
  });

  test('counts before the day ends at the same instant, and its first 15 minutes count together', () => {
    expect(pass(pass(sample(), 23 * 60), 60, 'meditate').play.missedDays).toBe(0);
    expect(pass(pass(sample(), 24 * 60 - 5), 15, 'meditate').play.meditation.today).toBe(15);
  });
});

describe('downtime', () => {
  test('clears a character, and tells a year in a few events', () => {
    const weary = withPlay(warded(), { missedDays: 1 });
    const outcome = passTime(weary, { activity: 'downtime', seconds: 365 * DAY });
    expect(readings(outcome.character)).toMatchObject({ drain: 0, strain: 0 });
    expect(texts(outcome)).toEqual([
      'Force Ward ended.',
      'Meditation healed 2 Drain.',
      'Repaid 1 missed day.',
      "The day's hour of meditation was done on 365 days.",
    ]);
  });

  test.each([1, 10, 30, 60, 61, 720])(
    'misses no day when the meditation day turns %i minutes in',
    (minutes) => {
      const done = moveMeditationDay(pass(sample(), 60, 'meditate'), minutes * MINUTE).character;
      const outcome = passTime(done, { activity: 'downtime', seconds: 5 * DAY });
      expect(texts(outcome).join()).not.toContain('Missed');
      expect(outcome.character.play.passedOut).toBeNull();
    },
  );

  test('begins for someone knocked out as soon as they come round', () => {
    const after = later(withPlay(sample(), { subdual: 34, missedDays: 1 }), 7 * DAY, 'downtime');
    expect(after.play).toMatchObject({ clock: 7 * DAY, passedOut: null, drain: 0, missedDays: 0 });
  });

  test('without meditation ends in passing out', () => {
    expect(texts(passTime(sample(), { activity: 'downtimeWithoutMeditation', seconds: 365 * DAY }))).toEqual([
      'Missed 1 day of meditation: +5 Strain.',
      'Strain added 8 Drain.',
      'Passed out, 1 over Threshold.',
      'Missed 364 days of meditation: +1820 Strain.',
    ]);
  });
});

const anySeconds = fc.oneof(fc.integer({ min: 1, max: 2 * HOUR }), fc.integer({ min: 1, max: 3 * DAY }));

test('passing a + b is passing a and then b', () => {
  const activity = fc.constantFrom('awake', 'rest', 'sleep', 'downtimeWithoutMeditation');
  holds(
    fc.property(anyPsionist, activity, anySeconds, anySeconds, (character, doing, a, b) => {
      expect(later(later(character, a, doing), b, doing).play).toEqual(later(character, a + b, doing).play);
    }),
  );
});

test('the same holds for days of downtime', () => {
  const days = fc.integer({ min: 1, max: 9 }).map((n) => n * DAY);
  holds(
    fc.property(anyPsionist, days, days, (character, a, b) => {
      expect(later(later(character, a, 'downtime'), b, 'downtime').play).toEqual(
        later(character, a + b, 'downtime').play,
      );
    }),
  );
});

test('the forecast is what passing the time really does', () => {
  holds(
    fc.property(anyPsionist.filter(isConscious), (character) => {
      const { passesOutIn, points } = forecast(character);
      if (passesOutIn === null) return void expect(later(character, 400 * DAY).play.passedOut).toBeNull();
      if (passesOutIn > 1) expect(later(character, passesOutIn - 1).play.passedOut).toBeNull();
      expect(later(character, passesOutIn).play.passedOut).not.toBeNull();
      for (const { seconds, total } of points.slice(1, -1))
        expect(load(later(character, seconds))).toBe(total);
    }),
  );
});

test('the time to be clear is the shortest sitting that does it', () => {
  holds(
    fc.property(anyPsionist, (character) => {
      const seconds = timeToClear(character);
      fc.pre(isConscious(character) && seconds !== 0);
      if (seconds !== null) expect(isClear(later(character, seconds, 'meditate'))).toBe(true);
      expect(isClear(later(character, (seconds ?? DAY) - 1, 'meditate'))).toBe(false);
    }),
  );
});
