import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance, percent } from '~/rules/common/dice/odds';
import { holding, readings } from '~/rules/gurps/play/status';
import { cripple } from '~/rules/gurps/psi/crippling';
import { faceJam, jam, planJam, rivalOf } from '~/rules/gurps/psi/jam';
import { loaded } from '../../dice';
import { between, conditions, keeping, spending, THROWS, telepath, withAbility } from './telepath';

const REQUEST = { abilityId: 'suggestion', rival: { name: '', skill: 14, level: 4 } };

test.each([
  ['skill', 27, '96.7%'],
  ['abilityLevel', 14, '14.7%'],
])('Jam Suggestion at default, adding %s, is %i against 18: %s', (jamAdds, level, odds) => {
  const plan = planJam(telepath({ jamAdds }), REQUEST);
  expect([plan.mine.total, plan.theirs.total, percent(chance(plan.odds))]).toEqual([level, 18, odds]);
});

test('it costs 2 QP, and a tie stops nothing', () => {
  const against = (opponent) => jam(telepath(), { ...REQUEST, dice: { main: 16, opponent } }, loaded());
  expect([7, 8].map((opponent) => against(opponent).won)).toEqual([false, true]);
  expect(readings(against(7).character).reserve).toBe(2);
});

test('a stored rival must have the same ability, and stops keeping it up', () => {
  expect(rivalOf(telepath(), 'tk grab')).toEqual({ name: 'Sample Telepath', skill: 14, level: 12 });
  expect(rivalOf(telepath(), 'Levitation')).toBeNull();
  const rival = keeping(telepath(), 'tk-grab', { qp: 1, seconds: 60 });
  const facing = (skill, opponent) => {
    const request = {
      abilityId: 'tk-grab',
      rival: { name: '', skill, level: 12 },
      dice: { main: 10, opponent },
    };
    return faceJam(rival, 'TK Grab', 'Another', jam(telepath(), request, loaded())).character;
  };
  expect([facing(14, 3), facing(10, 12)].map(holding)).toEqual([['TK Grab'], []]);
  expect(conditions(facing(14, 18))).toEqual(['Crippling check due']);
});

test('its odds equal a count over all dice', () => {
  const margin = (level, roll) =>
    roll >= 17 ? Math.min(-1, level - roll) : roll <= 4 ? Math.max(0, level - roll) : level - roll;
  fc.assert(
    fc.property(fc.constantFrom('skill', 'abilityLevel'), between(0, 35), (jamAdds, skill) => {
      const { mine, odds } = planJam(telepath({ jamAdds }), {
        ...REQUEST,
        rival: { name: '', skill, level: 1 },
      });
      const ways = THROWS.reduce(
        (all, a) => all + THROWS.filter((b) => margin(mine.total, a) > margin(skill + 1, b)).length,
        0,
      );
      expect(odds).toEqual({ ways, outOf: 216 * 216 });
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
  const contest = jam(telepath(), { ...REQUEST, dice: { main: 10, opponent: 10 } }, loaded());
  expect(() => faceJam(rival, 'Suggestion', 'Another', contest)).toThrow(reason);
});
