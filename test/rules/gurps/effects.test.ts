import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCommand } from '~/rules/command';
import { fixed, perLevel } from '~/rules/common/effects/effects';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { planOwnPart } from '~/rules/gurps/gestalt/part';
import { planJam } from '~/rules/gurps/psi/jam';
import { resistanceOf } from '~/rules/gurps/psi/resistance';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { awardPoints, ledger } from '~/rules/gurps/sheet/ledger';
import { GURPS_RULES as rules } from '~/rules/gurps/system';
import { forecast } from '~/rules/gurps/time/forecast';
import { defences, effect, grab, levels, pass, played, run, states } from './playing';
import { between, midGame, spending, THROWS, telepath, withAbility, withSheet } from './telepath';

describe('effects and abilities', () => {
  test('IQ moves Will, Per and their skills, but a penalty spares defences and resistance', () => {
    const dulled = played(
      telepath(),
      effect([
        ['score', 'iq', -2],
        ['score', 'dx', -4],
        ['score', 'ht', -4],
      ]),
    );
    expect(levels(dulled)).toMatchObject({ Will: 12, Per: 11, Diplomacy: 10, Knife: 7, Parry: 7, Dodge: 8 });
    expect([grab(dulled), resistanceOf(dulled, 'Will'), defences(dulled).Move]).toEqual([12, 14, 5]);
    expect(rules.readings(dulled)).toEqual(rules.readings(telepath()));
    const quick = played(
      telepath(),
      effect([
        ['score', 'dx', 3],
        ['dr', '', 2],
        ['roll', 'stealth', 1],
        ['psiRolls', '', 1],
      ]),
    );
    expect([levels(quick).Parry, levels(quick).Stealth, defences(quick).DR, grab(quick)]).toEqual([
      9, 15, 3, 15,
    ]);
  });

  test('an always-on ability costs nothing, and stops while crippled', () => {
    expect(planUse(telepath(), { abilityId: 'mind-shield' })).toMatchObject({
      qp: { total: 0 },
      noRoll: 'it is always on',
    });
    expect(rules.effects(telepath())).toMatchObject([{ does: '+4 to resist Telepathy', ends: 'always on' }]);
    const crippled = played(telepath(), { type: 'cripple', abilityId: 'mind-shield', seconds: null });
    expect(resistanceOf(crippled, 'Will', 'Telepathy')).toBe(14);
  });

  test('an ability’s effect on its user lasts while it is kept up, or else for its own span', () => {
    const changes = [{ to: 'dr', which: '', value: perLevel() }];
    const used = (lasts) =>
      played(withAbility(telepath(), 'telesend', { onUser: { name: '', changes, lasts } }), {
        type: 'useAbility',
        abilityId: 'telesend',
        trivial: true,
      });
    const dr = (character, ...commands) => defences(played(character, ...commands)).DR;
    expect([dr(used(null)), dr(used(null), { type: 'release', id: 'telesend' })]).toEqual([4, 1]);
    const timed = used({ count: fixed(1), unit: 'minute' });
    expect([dr(timed, pass(59)), dr(timed, pass(60))]).toEqual([4, 1]);
  });

  test('damage dice grow with the level', () => {
    const blaster = withAbility(telepath(), 'telesend', { damage: { formula: '1d-1 burn', perLevel: true } });
    expect(planUse(blaster, { abilityId: 'telesend' }).damage).toBe('3d−3 burn');
    const { offer } = run(blaster, {
      type: 'useAbility',
      abilityId: 'telesend',
      dice: { main: 9, damage: 10 },
    }).report;
    expect(offer).toMatchObject({ damage: { amount: 7, type: 'burn' }, defence: true });
  });

  test('a psi with no skill makes extra effort, jams and links at default', () => {
    const { abilities } = telepath().sheet;
    const wild = withSheet(telepath(), {
      skills: [],
      abilities: abilities.map((one) => ({ ...one, skillId: null })),
    });
    const effort = { method: 'spaceOpera', penalty: 1, multiplier: 1 };
    expect(planUse(wild, { abilityId: 'tk-grab', effort }).effort.level.total).toBe(14 - 6 + 1 - 1);
    expect(planJam(wild, { abilityId: 'tk-grab', rival: { skill: 9, level: 1 } }).mine.total).toBe(3 + 8);
    expect(planOwnPart(wild, { size: 6, distant: false, failures: 0, modifiers: [] }).level.total).toBe(10);
    const fumbled = played(wild, { type: 'useAbility', abilityId: 'tk-grab', effort, dice: { effort: 18 } });
    expect(states(played(fumbled, { type: 'rollCripplingCheck', dice: { crippling: 17 } }))).toEqual([
      'crippled',
    ]);
  });

  test('with no skill, only an ability that is resisted is rolled, at default', () => {
    const abilities = telepath().sheet.abilities.map((one) => ({ ...one, skillId: null }));
    const wild = withSheet(telepath(), { skills: [], abilities });
    expect(planUse(wild, { abilityId: 'tk-grab' }).noRoll).toBe('it has no skill');
    const suggest = { type: 'useAbility', abilityId: 'suggestion', dice: { main: 9, opponent: 9 } };
    expect(run(wild, { ...suggest, resistance: 12 }).report.verdict).toBe('Resisted');
    expect(run(wild, suggest).report.offer.resistance).toMatchObject({ by: 'Will', level: 13 - 6 + 3 });
  });

  test('awarded points are unspent', () => {
    expect(ledger(awardPoints(telepath().sheet, 5)).left).toBe(5);
  });
});

describe('properties', () => {
  const change = fc
    .tuple(
      fc.constantFrom(
        ['score', 'ht'],
        ['score', 'iq'],
        ['score', 'dx'],
        ['dodge', ''],
        ['dr', ''],
        ['allRolls', ''],
      ),
      between(-4, 4),
    )
    .map(([selector, value]) => [...selector, value]);
  const span = fc.record({ count: between(1, 40), unit: fc.constantFrom('round', 'minute', 'hour') });
  const effects = fc
    .array(fc.tuple(fc.array(change, { maxLength: 3 }), span), { maxLength: 4 })
    .map((all) => all.map(([changes, lasts], i) => effect(changes, lasts, `Effect ${i}`)));
  const blow = fc.record({ amount: between(0, 25), type: fc.constantFrom('cr', 'cut', 'imp', 'pi-', 'fat') });
  const seconds = fc.oneof(between(1, 3 * HOUR), between(1, 5 * DAY));
  const activity = fc.constantFrom('awake', 'rest', 'downtime');

  /** The same dice in the same order, however the time is cut up. */
  const inTurn = (character, commands) => {
    let thrown = 0;
    const context = { roller: () => (((thrown++ * 7) % 11) % 6) + 1, now: 0 };
    return commands.reduce((one, command) => runCommand(one, command, context).character, character);
  };

  test('passing a + b equals a and then b, hurt and with effects running', () => {
    fc.assert(
      fc.property(midGame, effects, blow, seconds, seconds, activity, (start, added, damage, a, b, doing) => {
        const character = played(start, ...added, { type: 'damage', damage });
        expect(inTurn(character, [pass(a, doing), pass(b, doing)])).toEqual(
          inTurn(character, [pass(a + b, doing)]),
        );
      }),
    );
  });

  test('an effect that ends leaves no trace', () => {
    fc.assert(
      fc.property(midGame, effects, (start, added) => {
        expect(played(start, ...added, pass(2 * DAY))).toEqual(played(start, pass(2 * DAY)));
      }),
    );
  });

  test('the preview of damage, and of any roll, equals the result', () => {
    fc.assert(
      fc.property(midGame, effects, blow, fc.nat(), (start, added, damage, pick) => {
        const character = played(start, ...added);
        const hurt = played(character, { type: 'damage', damage });
        expect(rules.planDamage(character, damage).after).toEqual(rules.readings(hurt));
        const { key } = rules.rolls(hurt)[pick % rules.rolls(hurt).length];
        const plan = rules.planRoll(hurt, { key });
        const roll = (main) => run(hurt, { type: 'roll', key, dice: { main, damage: 1 } }).report;
        if (plan.refusal) {
          expect(() => roll(10)).toThrow(plan.refusal);
          return;
        }
        const succeeds = Array.from({ length: 19 }, (_, main) => main >= 3 && roll(main).tone === 'success');
        expect(THROWS.filter((main) => succeeds[main])).toHaveLength(plan.odds.ways);
      }),
    );
  });

  test('the forecast knows that the rest of someone exhausted ends when they wake', () => {
    const spent = played(spending(telepath(), { qp: 2 }), { type: 'correct', key: 'fp', to: -11 });
    expect(forecast(spent).fullIn).toMatchObject({ qp: 20 * MINUTE, fp: null });
  });
});
