import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { holding, maximums, readings } from '~/rules/gurps/play/status';
import { forecast, forecastPoints } from '~/rules/gurps/time/forecast';
import { passTime } from '~/rules/gurps/time/pass-time';
import { spanWarning } from '~/rules/span-warning';
import { between, keeping, midGame, spending, telepath, told, withSheet } from './telepath';

const YEAR = 365 * DAY;
const pass = (character, seconds, activity = 'awake') =>
  seconds === 0 ? character : passTime(character, { activity, seconds }).character;
const tired = (rulings) => spending(telepath(rulings), { qp: 6, reserve: 4, fp: 8, hp: 2 });
const activities = fc.constantFrom('awake', 'rest');

describe('recovery', () => {
  test('only the Energy Reserve recovers without rest', () => {
    expect(readings(pass(tired(), 30 * MINUTE))).toEqual({ qp: 6, reserve: 3, fp: 3, hp: 8 });
  });

  test.each(['rest', 'meditate', 'sleep', 'downtime', 'downtimeWithoutMeditation'])(
    '%s is rest',
    (activity) => {
      expect(readings(pass(tired(), 30 * MINUTE, activity))).toEqual({ qp: 9, reserve: 3, fp: 6, hp: 8 });
    },
  );

  test('QP follow their ruling, and a round is a second', () => {
    expect(readings(pass(tired({ qpRecoverySeconds: HOUR }), 2 * HOUR, 'rest')).qp).toBe(8);
    expect(pass(telepath(), 'round').play.clock).toBe(1);
  });

  test('time at full is not banked', () => {
    expect(readings(pass(spending(pass(telepath(), 599), { reserve: 1 }), 599)).reserve).toBe(3);
  });

  test('a year of downtime says what happened and when', () => {
    const { events } = passTime(tired(), { activity: 'downtime', seconds: YEAR }).report;
    expect(events.map(({ clock, text }) => [clock / MINUTE, text])).toEqual([
      [10, 'Is no longer very tired.'],
      [40, 'Energy Reserve back to full.'],
      [60, 'QP back to full.'],
      [80, 'FP back to full.'],
    ]);
  });
});

describe('upkeep', () => {
  test('is first due after one interval, and lapses when it cannot be paid', () => {
    const up = keeping(telepath(), 'tk-grab', { qp: 1, seconds: MINUTE });
    expect([59, 60].map((seconds) => readings(pass(up, seconds)).reserve)).toEqual([4, 3]);
    expect(forecast(up).runsDry).toEqual({ seconds: 18 * MINUTE, ability: 'TK Grab' });
    expect([18 * MINUTE - 1, 18 * MINUTE].map((seconds) => holding(pass(up, seconds)))).toEqual([
      ['TK Grab'],
      [],
    ]);
  });

  test('comes after the recovery of the same instant', () => {
    const empty = keeping(spending(telepath(), { qp: 12, reserve: 4 }), 'tk-grab', {
      qp: 1,
      seconds: 10 * MINUTE,
    });
    expect(holding(pass(empty, YEAR))).toEqual(['TK Grab']);
    expect(forecast(empty)).toMatchObject({ steady: true, runsDry: null, fullIn: { reserve: null } });
  });

  test('is forecast for 20,000 charges, and no further', () => {
    const deep = withSheet(telepath(), { energyReserve: 30_000 });
    const up = keeping(deep, 'tk-grab', { qp: 1, seconds: 1 });
    expect(forecast(up)).toMatchObject({ runsDry: null, steady: false, seen: 20_000 });
    expect(holding(pass(up, DAY))).toEqual([]);
  });

  test('that would take millions of charges to follow is refused, and a shorter span passes', () => {
    const often = keeping(telepath({ qpRecoverySeconds: 1 }), 'tk-grab', { qp: 1, seconds: 1 });
    const up = keeping(often, 'telesend', { qp: 1, seconds: YEAR });
    expect(() => pass(up, 30 * DAY, 'rest')).toThrow('too many upkeeps');
    expect(holding(pass(up, DAY, 'rest'))).toHaveLength(2);
  });

  test('paid every second for a year is one event', () => {
    const up = keeping(telepath({ qpRecoverySeconds: 1 }), 'tk-grab', { qp: 1, seconds: 1 });
    expect(told(passTime(up, { activity: 'downtime', seconds: YEAR }))).toEqual([
      `TK Grab took ${YEAR} QP in upkeep.`,
    ]);
  });
});

test('passing a + b equals passing a and then b', () => {
  const span = fc.oneof(between(1, 2000), between(1, 30 * DAY));
  fc.assert(
    fc.property(midGame, span, span, activities, (character, a, b, activity) => {
      expect(pass(pass(character, a, activity), b, activity)).toEqual(pass(character, a + b, activity));
    }),
  );
});

test('jumping equals going second by second', () => {
  fc.assert(
    fc.property(midGame, between(1, 20_000), activities, (character, seconds, activity) => {
      const most = maximums(character.sheet);
      const left = readings(character);
      const every =
        activity === 'rest'
          ? { reserve: 600, fp: 600, qp: character.rulings.qpRecoverySeconds }
          : { reserve: 600 };
      const counted = { qp: 0, reserve: 0, fp: 0 };
      let kept = character.sheet.abilities.filter((ability) => ability.upkeep);
      for (let now = 1; now <= seconds; now++) {
        for (const pool in every) {
          if (left[pool] === most[pool] || ++counted[pool] < every[pool]) continue;
          left[pool]++;
          counted[pool] = 0;
        }
        kept = kept.filter(({ upkeep }) => {
          if (now % upkeep.seconds > 0) return true;
          if (upkeep.qp > left.qp + left.reserve) return false;
          for (let point = 0; point < upkeep.qp; point++) left[left.reserve > 0 ? 'reserve' : 'qp']--;
          return true;
        });
      }
      const after = pass(character, seconds, activity);
      expect([readings(after), holding(after)]).toEqual([left, kept.map((ability) => ability.name)]);
    }),
  );
});

test('the forecast agrees with really passing the time', () => {
  fc.assert(
    fc.property(midGame, activities, (character, activity) => {
      const resting = activity === 'rest';
      const at = (seconds) => pass(character, seconds, activity);
      const { fullIn, runsDry, steady } = forecast(character, resting);
      if (steady) expect(holding(at(YEAR))).toEqual(holding(character));
      if (runsDry) {
        expect(holding(at(runsDry.seconds - 1))).toEqual(holding(character));
        expect(holding(at(runsDry.seconds))).not.toContain(runsDry.ability);
      }
      for (const [pool, seconds] of Object.entries(fullIn)) {
        if (seconds === null) continue;
        expect([at(seconds).play.spent[pool], at(seconds + DAY + 1).play.spent[pool]]).toEqual([0, 0]);
        if (seconds > 0) expect(at(seconds - 1).play.spent[pool]).toBeGreaterThan(0);
      }
      for (const { seconds, ...pools } of forecastPoints(character, resting, 2 * HOUR + 1)) {
        expect(readings(at(seconds))).toMatchObject(pools);
      }
    }),
    { numRuns: 60 },
  );
});

test('a span warns exactly when something would lapse in it', () => {
  fc.assert(
    fc.property(midGame, between(1, 2 * HOUR), activities, (character, seconds, activity) => {
      const lapses = holding(pass(character, seconds, activity)).length < holding(character).length;
      expect(spanWarning(character, { activity, seconds }) !== null).toBe(lapses);
    }),
  );
});
