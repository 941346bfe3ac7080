import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance, percent } from '~/rules/common/dice/odds';
import { holding, readings } from '~/rules/gurps/play/status';
import { cripple } from '~/rules/gurps/psi/crippling';
import { jam, planJam } from '~/rules/gurps/psi/jam';
import { marginIn, oddsOfHolding, resistJam, rivalOf, rivalsSide } from '~/rules/gurps/psi/jam-rival';
import { resistanceOf } from '~/rules/gurps/psi/resistance';
import { use } from '~/rules/gurps/psi/use';
import { loaded } from '../../dice';
import { between, conditions, keeping, spending, THROWS, telepath, withAbility } from './telepath';

const REQUEST = { abilityId: 'suggestion', rivalName: '', rival: { skill: 14, level: 4 } };

const resisting = (rival, ability, margin, opponent) =>
  resistJam(rival, { ability, by: 'Another', margin, dice: { opponent } }, loaded());

test.each([
  ['skill', 27, '96.7%'],
  ['abilityLevel', 14, '14.7%'],
])('Jam Suggestion at default, adding %s, is %i against 18: %s', (jamAdds, level, odds) => {
  const plan = planJam(telepath({ jamAdds }), REQUEST);
  expect([plan.mine.total, plan.contest.theirs.total, percent(chance(plan.contest.odds))]).toEqual([
    level,
    18,
    odds,
  ]);
});

test('it costs 2 QP, and a tie stops nothing', () => {
  const against = (opponent) => jam(telepath(), { ...REQUEST, dice: { main: 16, opponent } }, loaded());
  expect([7, 8].map((opponent) => against(opponent).report.verdict)).toEqual(['Tied', 'Won by 1']);
  expect(readings(against(7).character).reserve).toBe(2);
});

test('a stored rival must have the same ability, and stops keeping it up', () => {
  expect(rivalOf(telepath(), 'tk grab')).toMatchObject({ skill: 14, level: 12 });
  expect(rivalOf(telepath(), 'Levitation')).toContain('does not have Levitation');
  const rival = keeping(telepath(), 'tk-grab', { qp: 1, seconds: 60 });
  const facing = (opponent) => resisting(rival, 'TK Grab', 4, opponent).character;
  expect([facing(11), facing(12)].map(holding)).toEqual([['TK Grab'], []]);
  expect(conditions(facing(18))).toEqual(['Crippling check due']);
});

test('it is not rolled until somebody says what the rival rolls against', () => {
  expect(() => jam(telepath(), { ...REQUEST, rival: null }, loaded())).toThrow('Choose a rival');
});

test('an always-on ability that loses is off until it is activated again', () => {
  const { character: jammed } = resisting(telepath(), 'Mind Shield', 20, 10);
  const { character: again } = use(jammed, { abilityId: 'mind-shield' }, loaded());
  expect([telepath(), jammed, again].map((one) => resistanceOf(one, 'Will', 'Telepathy'))).toEqual([
    18, 14, 18,
  ]);
  expect(rivalOf(jammed, 'Mind Shield')).toContain('already jammed');
});

test('an ability with a level of its own in place of a skill uses that, on either side', () => {
  const psi = withAbility(telepath(), 'suggestion', { skillId: null, rollsAt: 13 });
  expect([planJam(psi, REQUEST).mine.total, rivalOf(psi, 'Suggestion').skill]).toEqual([13 - 5 + 13, 13]);
});

test('a raised level counts on either side', () => {
  const request = { abilityId: 'suggestion', baseLevel: 7, keepUp: true, dice: { main: 9 } };
  const { character } = use(telepath({ jamAdds: 'abilityLevel' }), request, loaded());
  expect([planJam(character, REQUEST).mine.total, rivalOf(character, 'Suggestion').level]).toEqual([
    11 + 7,
    7,
  ]);
});

test('a Jam in two halves has the odds and results of a Jam in one', () => {
  const [jammer, rival] = [telepath({ jamAdds: 'abilityLevel' }), telepath()];
  const request = { ...REQUEST, rival: rivalOf(rival, 'Suggestion') };
  const margin = (main) =>
    marginIn(jam(jammer, { ...request, rival: 'elsewhere', dice: { main } }, loaded()).report);
  const ways = THROWS.reduce(
    (all, main) => all + 216 - oddsOfHolding(rivalsSide(request.rival), margin(main)).ways,
    0,
  );
  expect(ways).toBe(planJam(jammer, request).contest.odds.ways);
  const verdicts = (opponent) => [
    jam(jammer, { ...request, dice: { main: 5, opponent } }, loaded()).report.verdict,
    resisting(rival, 'Suggestion', margin(5), opponent).report.verdict,
  ];
  expect([10, 11].map(verdicts)).toEqual([
    ['Tied', 'Held out'],
    ['Won by 1', 'Jammed'],
  ]);
});

test('its odds equal a count over all dice', () => {
  const margin = (level, roll) =>
    roll >= 17 ? Math.min(-1, level - roll) : roll <= 4 ? Math.max(0, level - roll) : level - roll;
  fc.assert(
    fc.property(fc.constantFrom('skill', 'abilityLevel'), between(0, 35), (jamAdds, skill) => {
      const { mine, contest } = planJam(telepath({ jamAdds }), {
        ...REQUEST,
        rival: { skill, level: 1 },
      });
      const ways = THROWS.reduce(
        (all, a) => all + THROWS.filter((b) => margin(mine.total, a) > margin(skill + 1, b)).length,
        0,
      );
      expect(contest.odds).toEqual({ ways, outOf: 216 * 216 });
    }),
    { numRuns: 30 },
  );
});

test('a level above its cap counts as the cap, on either side', () => {
  const capped = withAbility(telepath({ jamAdds: 'abilityLevel' }), 'suggestion', { levelCap: 2 });
  expect([planJam(capped, REQUEST).mine.total, rivalOf(capped, 'Suggestion').level]).toEqual([11 + 2, 2]);
});

test.each([
  [spending(telepath(), { fp: 22 }), 'is unconscious'],
  [cripple(telepath(), 'suggestion', null).character, 'Suggestion is crippled'],
])('a rival who cannot use the ability is not jammed', (rival, reason) => {
  expect(() => resisting(rival, 'Suggestion', 17, 10)).toThrow(reason);
});
