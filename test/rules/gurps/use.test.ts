import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Refusal } from '~/rules/common/refusal';
import { Report } from '~/rules/common/report';
import { adjustPool, release, setCombat } from '~/rules/gurps/play/adjust';
import { reconcile } from '~/rules/gurps/play/reconcile';
import { holding, readings } from '~/rules/gurps/play/status';
import { cripple, planCheck, restore, rollCheck, waiveCheck } from '~/rules/gurps/psi/crippling';
import { jam } from '~/rules/gurps/psi/jam';
import { use } from '~/rules/gurps/psi/use';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { GurpsCharacter } from '~/rules/gurps/schema';
import { passTime } from '~/rules/gurps/time/pass-time';
import { loaded } from '../../dice';
import {
  between,
  bonus,
  conditions,
  keeping,
  midGame,
  spending,
  THROWS,
  telepath,
  told,
  withAbility,
  withPlay,
  withSheet,
} from './telepath';

const GRAB = { abilityId: 'tk-grab' };
const grab = (character, main, more = {}) => use(character, { ...GRAB, dice: { main }, ...more }, loaded());
const fighting = () => setCombat(telepath(), true).character;

describe('worked examples', () => {
  test('TK Grab is 196/216, and leaves Energy Reserve 3 and QP 12 whether or not it works', () => {
    expect(planUse(telepath(), GRAB).odds).toEqual({ ways: 196, outOf: 216 });
    for (const main of [14, 15])
      expect(readings(grab(telepath(), main).character)).toEqual({ reserve: 3, qp: 12, fp: 11, hp: 10 });
  });

  test('Telesend at +1 needs no roll out of combat, is 212/216 in it, and costs 1 QP either way', () => {
    const request = { abilityId: 'telesend', modifiers: bonus(1) };
    expect(planUse(telepath(), request)).toMatchObject({
      noRoll: 'skill 16 or more, out of combat',
      qp: { total: 1 },
    });
    expect(use(telepath(), request, loaded())).toMatchObject({
      report: { rolls: [], tone: 'success' },
      character: { play: { spent: { reserve: 1 } } },
    });
    expect(planUse(fighting(), request)).toMatchObject({
      noRoll: null,
      odds: { ways: 212, outOf: 216 },
      qp: { total: 1 },
    });
  });

  test('Suggestion against Will 12 is 36,927/46,656', () => {
    expect(planUse(telepath(), { abilityId: 'suggestion', resistance: 12 }).odds).toEqual({
      ways: 36_927,
      outOf: 46_656,
    });
  });
});

describe('rolling', () => {
  test('a trivial use needs no roll, except in combat or against resistance', () => {
    expect(planUse(telepath(), { ...GRAB, trivial: true }).noRoll).toMatch('trivial');
    expect(planUse(fighting(), { ...GRAB, trivial: true }).noRoll).toBeNull();
    expect(planUse(telepath(), { abilityId: 'suggestion', trivial: true }).noRoll).toBeNull();
  });

  test('against resistance the level stops at 16, or at the resistance', () => {
    const level = (resistance) =>
      planUse(telepath(), { abilityId: 'suggestion', resistance, modifiers: bonus(4) }).level.total;
    expect([12, 18, 25].map(level)).toEqual([16, 18, 20]);
  });

  test('a tie goes to the target, and an unknown resistance is told what to beat', () => {
    const suggest = (more) =>
      told(
        use(telepath(), { abilityId: 'suggestion', dice: { main: 12, opponent: 8 }, ...more }, loaded()),
      )[0];
    expect(suggest({ resistance: 12, subject: 'The guard' })).toBe('The guard resists Suggestion.');
    expect(suggest({})).toBe('Suggestion works at level 3, unless resisted by 4 or more.');
  });

  test('pinned modifiers count, each for its own roll, and below 3 there is no roll', () => {
    const pinned = withPlay(telepath(), { pinned: [...bonus(-11), ...bonus(5, 'effort')] });
    expect(planUse(pinned, GRAB)).toMatchObject({ level: { total: 3 }, refusal: null });
    expect(() => grab(pinned, 3, { modifiers: bonus(-1) })).toThrow('no roll below 3');
  });

  test('previewed odds equal a count over all dice', () => {
    fc.assert(
      fc.property(between(-11, 8), fc.option(between(3, 22)), (modifier, resistance) => {
        const request = { ...GRAB, resistance, modifiers: bonus(modifier) };
        const character = fighting();
        const works = (main, opponent) =>
          use(character, { ...request, dice: { main, opponent } }, loaded()).report.events[0].tone ===
          'success';
        const totals = [...new Set(THROWS)];
        const beats = new Map(
          totals.map((main) => [main, new Set(totals.filter((opponent) => works(main, opponent)))]),
        );
        const ways = THROWS.reduce(
          (all, main) => all + THROWS.filter((opponent) => beats.get(main).has(opponent)).length,
          0,
        );
        const { odds } = planUse(character, request);
        expect(ways * odds.outOf).toBe(odds.ways * 216 * 216);
      }),
      { numRuns: 25 },
    );
  });

  test('repeats cost 1 FP each and a growing penalty, until a success', () => {
    const again = { ...GRAB, repeated: true };
    const once = grab(telepath(), 15).character;
    const twice = grab(once, 14, again).character;
    const done = grab(twice, 12, again).character;
    expect([once, twice, done].map((character) => planUse(character, again).level.total)).toEqual([
      13, 12, 13,
    ]);
    expect(readings(done).fp).toBe(9);
    expect(planUse(telepath({ repeatPenalty: 3, repeatFp: 0 }), again)).toMatchObject({
      level: { total: 11 },
      fp: 0,
    });
  });
});

describe('cost', () => {
  test('Hide Signature is rolled at −3 in place of the skill, for 2 QP', () => {
    expect(planUse(telepath(), { ...GRAB, techniqueId: 'hideSignature' })).toMatchObject({
      level: { total: 11 },
      qp: { total: 2 },
    });
  });

  test('range is 20 yards unless the ability says otherwise, and the farthest band passed is paid', () => {
    expect(planUse(telepath(), { ...GRAB, distance: 20 }).refusal).toBeNull();
    expect(() => grab(telepath(), 10, { distance: 21 })).toThrow('reaches 20 yards');
    const far = withAbility(telepath(), 'tk-grab', {
      qpCost: 2,
      range: 'unlimited',
      rangeCosts: [
        { beyond: 100, qp: 3 },
        { beyond: 20, qp: 1 },
      ],
    });
    expect([20, 21, 100, 101].map((distance) => planUse(far, { ...GRAB, distance }).qp.total)).toEqual([
      2, 3, 3, 5,
    ]);
  });

  test('the reserve pays first, and the split can change only as far as the pools allow', () => {
    const dear = withAbility(telepath(), 'tk-grab', { qpCost: 6 });
    const from = (character, fromReserve) => planUse(character, { ...GRAB, fromReserve }).payment.from;
    expect(from(dear)).toMatchObject({ reserve: 4, qp: 2 });
    expect(from(dear, 0)).toMatchObject({ reserve: 0, qp: 6 });
    expect(from(spending(dear, { qp: 9 }), 0)).toMatchObject({ reserve: 3, qp: 3 });
    expect(() => grab(spending(dear, { qp: 11 }), 10)).toThrow('costs 6 QP, and Sample Telepath has 5 left');
  });

  test('FP lost at 0 or below cost HP, and at −FP the character is out and keeps nothing up', () => {
    const retried = (fp) =>
      grab(spending(keeping(telepath(), 'telesend', { qp: 1, seconds: 60 }), { fp }), 10, { repeated: true })
        .character;
    expect([6, 7].map((fp) => conditions(retried(fp)))).toEqual([[], ['Very tired']]);
    expect([10, 11].map((fp) => readings(retried(fp)).hp)).toEqual([10, 9]);
    expect([conditions(retried(21)), holding(retried(21))]).toEqual([['Unconscious'], []]);
    expect(() => grab(retried(21), 10)).toThrow('unconscious');
    expect(planUse(spending(telepath(), { fp: 21 }), { ...GRAB, repeated: true }).payment.warning).toMatch(
      'unconscious',
    );
  });

  test('an ability with upkeep is kept up if it works, until released', () => {
    const steady = withAbility(telepath(), 'tk-grab', { upkeep: { qp: 1, seconds: 60 } });
    const up = grab(steady, 10).character;
    expect([up, grab(steady, 16).character, release(up, 'tk-grab').character].map(holding)).toEqual([
      ['TK Grab'],
      [],
      [],
    ]);
  });
});

describe('crippling', () => {
  const fumbled = () => grab(grab(telepath(), 10, { keepUp: true }).character, 17).character;
  const check = (character, crippling, more = {}) =>
    rollCheck(character, { dice: { crippling }, ...more }, loaded()).character;

  test('a critical failure owes a Will roll, which can be made or waived', () => {
    expect(planCheck(fumbled()).level.total).toBe(14);
    expect([fumbled(), check(fumbled(), 14), waiveCheck(fumbled()).character].map(conditions)).toEqual([
      ['Crippling check due'],
      [],
      [],
    ]);
  });

  test('failing it ends the ability until the time named', () => {
    const crippled = check(fumbled(), 15);
    expect([conditions(crippled), holding(crippled)]).toEqual([['TK Grab crippled'], []]);
    expect(() => grab(crippled, 10)).toThrow('crippled');
    const timed = cripple(crippled, 'tk-grab', 600).character;
    const ailing = (character, seconds) =>
      conditions(passTime(character, { activity: 'awake', seconds }).character).length;
    expect([ailing(crippled, 1e6), ailing(timed, 599), ailing(timed, 600)]).toEqual([1, 1, 0]);
    expect(conditions(restore(crippled, 'tk-grab').character)).toEqual([]);
  });

  test('after a use, the ability used is offered first, and then the others of its skill', () => {
    const shared = withAbility(telepath(), 'suggestion', { skillId: 'tk-grab-skill' });
    const { abilities } = planCheck(grab(shared, 18).character);
    expect(abilities.map(({ name }) => name)).toEqual(['TK Grab', 'Suggestion']);
  });

  test('the player picks among the abilities that one skill serves', () => {
    const shared = withPlay(withAbility(telepath(), 'suggestion', { skillId: 'telesend-skill' }), {
      checksDue: [{ skillId: 'telesend-skill', abilityId: null }],
    });
    expect(planCheck(shared).abilities).toHaveLength(2);
    expect(conditions(check(shared, 16, { abilityId: 'telesend' }))).toEqual(['Telesend crippled']);
  });
});

describe('by hand', () => {
  test('pools stop at their ends, and FP below 0 cost HP', () => {
    expect(readings(adjustPool(telepath(), 'qp', -50).character).qp).toBe(0);
    expect(() => adjustPool(telepath(), 'qp', 1)).toThrow('QP cannot go above 12');
    expect(readings(adjustPool(telepath(), 'fp', -13).character)).toMatchObject({ fp: -2, hp: 8 });
  });

  test('an edit of the sheet leaves nothing dangling', () => {
    const before = grab(
      keeping(spending(telepath(), { reserve: 3 }), 'tk-grab', { qp: 1, seconds: 60 }),
      18,
    ).character;
    const { character } = reconcile(before, withSheet(before, { abilities: [], energyReserve: 1 }));
    expect(character.play).toMatchObject({ kept: [], checksDue: [], failures: [], spent: { reserve: 1 } });
    expect(
      reconcile(before, withAbility(before, 'tk-grab', { upkeep: { qp: 1, seconds: 5 } })).character.play
        .kept[0].dueIn,
    ).toBe(5);
  });
});

test('any run of actions leaves its input alone and gives characters and reports that can be stored', () => {
  const abilityId = fc.constantFrom('suggestion', 'telesend', 'tk-grab');
  const dice = fc.record({
    main: between(3, 18),
    opponent: between(3, 18),
    effort: between(3, 18),
    crippling: between(3, 18),
  });
  const effort = fc.option(
    fc.record({
      method: fc.constantFrom('spaceOpera', 'powerBegetsPower'),
      penalty: between(1, 9),
      multiplier: between(1, 3),
    }),
  );
  const action = fc.oneof(
    fc
      .record({
        abilityId,
        dice,
        effort,
        repeated: fc.boolean(),
        stopIfEffortFails: fc.boolean(),
        resistance: fc.option(between(3, 20)),
      })
      .map((request) => (c) => use(c, request, loaded())),
    fc
      .record({ abilityId, dice })
      .map(
        (request) => (c) => jam(c, { ...request, rivalName: '', rival: { skill: 14, level: 4 } }, loaded()),
      ),
    fc.record({ dice }).map((request) => (c) => rollCheck(c, request, loaded())),
    fc
      .tuple(fc.constantFrom('qp', 'reserve', 'fp', 'hp'), between(-30, 30))
      .map((args) => (c) => adjustPool(c, ...args)),
    fc
      .record({ activity: fc.constantFrom('awake', 'sleep'), seconds: between(1, 9000) })
      .map((span) => (c) => passTime(c, span)),
  );
  fc.assert(
    fc.property(midGame, fc.array(action, { minLength: 5, maxLength: 12 }), (start, actions) => {
      let character = start;
      for (const act of actions) {
        const before = structuredClone(character);
        try {
          const outcome = act(character);
          expect(character).toEqual(before);
          v.parse(Report, outcome.report);
          character = v.parse(GurpsCharacter, outcome.character);
          expect(reconcile(character, character).character).toEqual(character);
          expect(
            Math.min(readings(character).qp, readings(character).reserve, readings(character).fp + 11),
          ).toBeGreaterThanOrEqual(0);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
    }),
  );
});
