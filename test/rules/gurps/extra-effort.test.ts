import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chance } from '~/rules/common/dice/odds';
import { readings } from '~/rules/gurps/play/status';
import { effortOptions } from '~/rules/gurps/psi/effort-planner';
import { METHODS } from '~/rules/gurps/psi/extra-effort';
import { use } from '~/rules/gurps/psi/use';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { loaded } from '../../dice';
import { between, conditions, spending, telepath, told, withAbility, withSheet } from './telepath';

const pushing = (abilityId, method, penalty, multiplier) => ({
  abilityId,
  effort: { method, penalty, multiplier },
});
const HALF_AGAIN = pushing('tk-grab', 'powerBegetsPower', 5, 1);

describe('worked examples', () => {
  test.each([
    [1, 18, 3],
    [2, 24, 5],
    [3, 30, 7],
  ])('TK Grab by Power Begets Power at −5 ×%i reaches %i for %i QP', (multiplier, reaches, qp) => {
    expect(planUse(telepath(), pushing('tk-grab', 'powerBegetsPower', 5, multiplier))).toMatchObject({
      effort: { level: { total: 10 }, odds: { ways: 108 }, reaches },
      overall: { ways: 108 * 196, outOf: 216 * 216 },
      qp: { total: qp },
      fp: 1,
    });
  });

  test('Suggestion 3 to 5', () => {
    const [opera, power, doubled] = effortOptions(telepath(), { abilityId: 'suggestion' }, 5);
    expect(opera).toMatchObject({ effort: { method: 'spaceOpera', penalty: 2 }, level: 15, cheapest: true });
    expect(power).toMatchObject({
      effort: { method: 'powerBegetsPower', penalty: 7 },
      level: 10,
      beaten: true,
    });
    expect(doubled).toMatchObject({
      effort: { method: 'spaceOpera', penalty: 1, multiplier: 2 },
      level: 16,
      surest: true,
    });
  });

  test('Space Opera at −4 with 6 QP is +12 levels, or +3 under the other ruling', () => {
    const gain = (rulings) =>
      planUse(telepath(rulings), pushing('suggestion', 'spaceOpera', 4, 3)).effort.reaches - 3;
    expect([gain({}), gain({ spaceOperaPenalty: 4 })]).toEqual([12, 3]);
  });
});

describe('making the effort', () => {
  const attempt = (effort, more = {}) =>
    use(telepath(), { ...HALF_AGAIN, dice: { effort, main: 10 }, ...more }, loaded());

  test('success raises the level for that use', () => {
    expect(told(attempt(10))).toEqual(['TK Grab works at level 18.']);
    expect(attempt(10).character.sheet).toEqual(telepath().sheet);
  });

  test('after a failure the player goes on at normal level, or stops and pays only the effort', () => {
    expect(told(attempt(11))).toContain('TK Grab works at level 12.');
    expect(readings(attempt(11).character)).toMatchObject({ reserve: 1, fp: 10 });
    const stopped = attempt(11, { stopIfEffortFails: true });
    expect(readings(stopped.character)).toMatchObject({ reserve: 2, fp: 10 });
    expect(stopped.report.rolls).toHaveLength(1);
  });

  test('a critical failure of the effort calls for a crippling check', () => {
    expect(conditions(attempt(18).character)).toEqual(['Crippling check due']);
  });

  test('its QP can replace the cost of the use', () => {
    expect(planUse(telepath({ effortQp: 'replace' }), HALF_AGAIN).qp.total).toBe(2);
  });

  test('it starts from a given base level, and the cap holds for both', () => {
    const capped = withAbility(telepath(), 'tk-grab', { levelCap: 20 });
    expect(planUse(telepath(), { ...HALF_AGAIN, baseLevel: 16 }).effort.reaches).toBe(24);
    expect(planUse(capped, { ...HALF_AGAIN, baseLevel: 16 }).effort.reaches).toBe(20);
    expect(planUse(capped, { ...HALF_AGAIN, baseLevel: 25 })).toMatchObject({
      baseLevel: 20,
      refusal: 'TK Grab cannot pass level 20.',
    });
  });

  test('an effort that could gain nothing is refused', () => {
    expect(() => use(telepath(), pushing('suggestion', 'powerBegetsPower', 3, 1), loaded())).toThrow(
      'gains no level',
    );
  });
});

test('the planner agrees with trying every method, penalty and multiplier', () => {
  const rulings = fc.record({
    spaceOperaPenalty: fc.constantFrom(1, 4),
    effortQp: fc.constantFrom('add', 'replace'),
  });
  fc.assert(
    fc.property(
      rulings,
      between(0, 15),
      between(1, 20),
      between(0, 12),
      fc.option(between(5, 30)),
      (ruled, level, gain, qp, levelCap) => {
        const character = spending(withAbility(telepath(ruled), 'tk-grab', { level, levelCap }), { qp });
        const wanted = level + gain;
        const tried = [];
        for (let multiplier = 1; multiplier <= 9; multiplier++) {
          for (const method of METHODS) {
            for (let penalty = 1; penalty <= 15; penalty++) {
              const plan = planUse(character, pushing('tk-grab', method, penalty, multiplier));
              if (plan.refusal || plan.effort.reaches < wanted) continue;
              tried.push({
                effort: { method, penalty, multiplier },
                qp: plan.qp.total,
                odds: chance(plan.effort.odds),
              });
              break;
            }
          }
        }
        const options = effortOptions(character, { abilityId: 'tk-grab' }, wanted).filter(
          (option) => option.possible,
        );
        expect(options.map((option) => option.effort)).toEqual(tried.map((one) => one.effort));
        const beaten = (a) =>
          tried.some((b) => b.qp <= a.qp && b.odds >= a.odds && (b.qp !== a.qp || b.odds !== a.odds));
        expect(options.map((option) => option.beaten)).toEqual(tried.map(beaten));
        if (tried.length === 0) return;
        expect(options.find((option) => option.cheapest)).toMatchObject({
          beaten: false,
          qp: Math.min(...tried.map((one) => one.qp)),
        });
        expect(chance(options.find((option) => option.surest && !option.beaten).odds)).toBe(
          Math.max(...tried.map((one) => one.odds)),
        );
      },
    ),
  );
});

test('the planner stops at ×50, and a higher multiplier can still be used', () => {
  const deep = withSheet(telepath(), { energyReserve: 200 });
  expect(effortOptions(deep, { abilityId: 'suggestion' }, 5).at(-1).effort.multiplier).toBe(50);
  expect(planUse(deep, pushing('suggestion', 'spaceOpera', 1, 60))).toMatchObject({
    refusal: null,
    effort: { reaches: 63 },
  });
});
