import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCommand } from '~/rules/command';
import { fixed, perLevel } from '~/rules/common/effects';
import { newItem } from '~/rules/common/gear';
import { DAY, HOUR, MINUTE } from '~/rules/common/time';
import { newAttack } from '~/rules/gurps/build';
import { forecast } from '~/rules/gurps/forecast';
import { planOwnPart } from '~/rules/gurps/gestalt/part';
import { planJam } from '~/rules/gurps/jam';
import { awardPoints, ledger } from '~/rules/gurps/ledger';
import { resistanceOf } from '~/rules/gurps/resistance';
import { GURPS_RULES as rules } from '~/rules/gurps/system';
import { planUse } from '~/rules/gurps/use-plan';
import { planLanding } from '~/rules/landing';
import { loaded } from '../../dice';
import {
  between,
  bonus,
  keeping,
  midGame,
  spending,
  THROWS,
  telepath,
  told,
  withAbility,
  withSheet,
} from './telepath';

const run = (character, command, ...faces) =>
  runCommand(character, command, { roller: loaded(...faces), now: 0 });
const played = (character, ...commands) =>
  commands.reduce((one, command) => run(one, command).character, character);

const hit = (amount, type = 'cr', more = {}) => ({ type: 'damage', damage: { amount, type, ...more } });
const due = (key, main) => ({ type: 'rollDue', key, dice: { main } });
const pass = (seconds, activity = 'awake', more = {}) => ({
  type: 'passTime',
  span: { activity, seconds, ...more },
});
const effect = (changes, lasts = null, name = 'Effect') => ({
  type: 'addEffect',
  effect: { name, source: '', lasts, changes: changes.map(([to, which, value]) => ({ to, which, value })) },
});

const levels = (character) =>
  Object.fromEntries(rules.rolls(character).map(({ name, number }) => [name, number]));
const defences = (character) =>
  Object.fromEntries(rules.defences(character).map(({ label, sum }) => [label, sum.total]));
const states = (character) => rules.conditions(character).map(({ kind }) => kind);
const owed = (character) => rules.dueRolls(character).map(({ key }) => key);
const hp = (character) => rules.readings(character).hp;
const grab = (character) => planUse(character, { abilityId: 'tk-grab' }).level.total;

describe('the worked examples', () => {
  test('the sample’s rolls', () => {
    expect(levels(telepath())).toEqual({
      ST: 10,
      DX: 11,
      IQ: 13,
      HT: 11,
      Will: 14,
      Per: 13,
      'Fright Check': 13,
      Dodge: 8,
      Parry: 7,
      Knife: 11,
      Diplomacy: 12,
      Stealth: 11,
    });
    expect(rules.planRoll(telepath(), { key: 'dodge' }).odds).toEqual({ ways: 56, outOf: 216 });
    expect(rules.load(telepath()).weight).toBeLessThan(20);
  });

  test('5 cutting is 6 injury and a major wound, whose shock spares Dodge', () => {
    expect(rules.planDamage(telepath(), { amount: 5, type: 'cut' }).summary).toBe('6 injury');
    const cut = played(telepath(), hit(5, 'cut'));
    expect([hp(cut), owed(cut), grab(cut), levels(cut).Dodge]).toEqual([4, ['majorWound'], 10, 8]);
  });

  test('8 crushing leaves 3 HP, reeling, and Dodge 4', () => {
    const struck = played(telepath(), hit(8));
    expect([hp(struck), states(struck)[0], levels(struck).Dodge]).toEqual([3, 'reeling', 4]);
  });

  test('2 small piercing is 1 injury, and 1 crushing is none', () => {
    expect([hit(2, 'pi-'), hit(1)].map((blow) => hp(played(telepath(), blow)))).toEqual([9, 10]);
  });

  test('11 impaling leaves −10 HP and a death check against 11', () => {
    const stabbed = played(telepath(), hit(11, 'imp'));
    expect([hp(stabbed), owed(stabbed)]).toEqual([-10, ['death', 'majorWound', 'consciousness']]);
    expect(run(stabbed, due('death', 11)).report.rolls[0].target).toBe(11);
  });

  test('one sample’s Suggestion against another’s is 16 against 18', () => {
    const resistance = resistanceOf(telepath(), 'Will', 'Telepathy');
    const plan = planUse(telepath(), { abilityId: 'suggestion', resistance });
    expect([plan.level.total, resistance, plan.odds]).toEqual([16, 18, { ways: 13_089, outOf: 46_656 }]);
  });

  test.each(['rest', 'awake'])('from −11 FP, %s wakes after 120 minutes and not 110', (activity) => {
    const spent = played(telepath(), { type: 'correct', key: 'fp', to: -11 });
    const later = (minutes) => played(spent, pass(minutes * MINUTE, activity));
    expect([rules.readings(later(110)).fp, states(later(110))]).toEqual([0, ['unconscious']]);
    expect(states(later(120))).not.toContain('unconscious');
    expect(rules.readings(later(130)).fp).toBe(activity === 'rest' ? 2 : 1);
  });
});

describe('rolls', () => {
  test('a Fright Check stops at 13 after its modifiers', () => {
    const level = (value) => rules.planRoll(telepath(), { key: 'fright', modifiers: bonus(value) }).sum.total;
    expect([2, -1, -2].map(level)).toEqual([13, 13, 12]);
  });

  test('a hit rolls damage, at least 1 unless crushing, and offers it; a critical allows no defence', () => {
    const stab = (main) =>
      run(telepath(), { type: 'roll', key: 'attack:knife', dice: { main, damage: 1 } }).report;
    expect(stab(11)).toMatchObject({
      verdict: 'Hit',
      offer: { damage: { amount: 1, type: 'imp' }, defence: true },
    });
    expect(stab(4).offer.defence).toBe(false);
    expect([stab(12).verdict, stab(12).offer]).toEqual(['Miss', undefined]);
    const boxer = withSheet(telepath(), {
      attacks: [newAttack({ id: 'a', name: 'Punch', level: 11, damage: '1d-3 cr + Ouch' })],
    });
    expect(
      run(boxer, { type: 'roll', key: 'attack:a', dice: { main: 9, damage: 1 } }).report.offer.damage.amount,
    ).toBe(0);
  });

  test('a weapon with two uses parries once', () => {
    const attacks = ['Swung', 'Thrust'].map((id) =>
      newAttack({ id, name: `Sword (${id})`, level: 12, parry: 9 }),
    );
    const parries = rules.rolls(withSheet(telepath(), { attacks })).filter(({ name }) => name === 'Parry');
    expect(parries).toMatchObject([{ detail: 'Sword', number: 9 }]);
  });

  test('a free-form skill is rolled where its level can be told', () => {
    const row = (name, level, points, notes = '') => ({ id: name, name, level, points, notes });
    const otherSkills = [
      row('Climbing', 13, 0),
      row('Lore 14', null, 0),
      row('Sword', null, 4, 'DX/A'),
      row('Hobby', null, 1),
    ];
    const skills = rules
      .rolls(withSheet(telepath(), { otherSkills }))
      .filter(({ group }) => group === 'skills');
    expect(skills.map(({ number }) => number)).toEqual([13, 14, 12]);
  });

  test.each([
    [20, 8, 5],
    [21, 7, 4],
    [41, 6, 3],
    [61, 5, 2],
    [121, 4, 1],
  ])('%i lb leave Dodge %i and Move %i', (weight, Dodge, Move) => {
    const gear = [
      newItem({ id: 'a', name: 'Sack', weight }),
      newItem({ id: 'b', name: 'Anvil', weight: 99, carried: false }),
    ];
    expect(defences(withSheet(telepath(), { gear }))).toMatchObject({ Dodge, Move });
  });

  test('very tired halves ST, and Dodge and Move again when reeling', () => {
    const worn = spending(telepath(), { fp: 8, hp: 7 });
    expect([levels(worn).ST, defences(worn)]).toEqual([5, { Dodge: 2, DR: 1, Move: 2 }]);
  });
});

describe('injury', () => {
  test('a divisor divides DR, both DR and multiplier can be changed, and fatigue comes off FP', () => {
    const armoured = withSheet(telepath(), { dr: 5 });
    const blows = [hit(6, 'pi', { divisor: 2 }), hit(2, 'pi', { dr: 0, multiplier: 4 })];
    expect(blows.map((blow) => hp(played(armoured, blow)))).toEqual([6, 2]);
    expect(rules.readings(played(armoured, hit(8, 'fat')))).toMatchObject({ fp: 8, hp: 10 });
  });

  test('with 20 HP or more, shock counts in tenths', () => {
    const giant = withSheet(telepath(), { attributes: { ...telepath().sheet.attributes, hp: 35 } });
    expect(played(giant, hit(9)).play.shock).toBe(2);
  });

  test('shock lasts through the next turn in an encounter, and otherwise until time passes', () => {
    const [start, end] = [{ type: 'startTurn' }, { type: 'endTurn' }];
    const hurt = played(telepath(), hit(3));
    const round = pass('round', 'awake', { inEncounter: true });
    const shock = (...commands) => played(hurt, ...commands).play.shock;
    expect([shock(end, round, start), shock(round, start, end), shock(pass('round'))]).toEqual([2, 0, 0]);
  });

  test.each([
    [11, []],
    [12, ['stunned']],
    [16, ['unconscious']],
  ])('a major wound’s roll of %i leaves %j', (roll, left) => {
    const rolled = played(telepath(), hit(7), due('majorWound', roll), pass('round'));
    expect(states(rolled)).toEqual(left);
  });

  test('the stunned defend at −4 and cannot act, until an HT roll succeeds', () => {
    const stunned = played(telepath(), hit(7), due('majorWound', 12), due('stun', 12));
    expect([levels(stunned).Dodge, levels(stunned).Parry, owed(stunned)]).toEqual([4, 3, []]);
    expect(() => run(stunned, { type: 'useAbility', abilityId: 'tk-grab' })).toThrow('stunned');
    expect(states(played(stunned, { type: 'startTurn' }, due('stun', 11)))).not.toContain('stunned');
  });

  test('staying conscious is −1 for each multiple of HP, and failing ends what is kept up', () => {
    const holding = spending(keeping(telepath(), 'tk-grab', { qp: 1, seconds: HOUR }), { hp: 30 });
    const fallen = run(played(holding, { type: 'startTurn' }), due('consciousness', 10));
    expect([fallen.report.rolls[0].target, told(fallen)]).toEqual([
      9,
      ['Falls unconscious, which ends TK Grab.'],
    ]);
    const healed = played(fallen.character, { type: 'heal', healing: { amount: 99 } }, pass(DAY));
    expect([hp(healed), states(healed)]).toEqual([10, ['unconscious']]);
    expect(states(played(healed, { type: 'setState', state: 'knockedOut', on: false }))).toEqual([]);
  });

  test('each multiple of HP has its death check, and the fifth kills', () => {
    const mauled = played(telepath(), hit(31));
    expect(mauled.play.rollsDue.filter((kind) => kind === 'death')).toHaveLength(2);
    expect([13, 14].map((roll) => states(played(mauled, due('death', roll)))[0])).toEqual([
      'mortallyWounded',
      'dead',
    ]);
    const dead = played(telepath(), hit(61));
    expect([states(dead), owed(dead)]).toEqual([['dead'], []]);
    expect(() => run(dead, { type: 'heal', healing: { amount: 5 } })).toThrow('is dead');
  });

  test('time alone rolls nothing, and a roll can be waved away', () => {
    const waiting = played(telepath(), hit(11, 'imp'), pass(DAY));
    expect([owed(waiting)[0], hp(waiting)]).toEqual(['death', -10]);
    expect(owed(played(waiting, { type: 'waveAway', key: 'death' }))).not.toContain('death');
  });

  test('with no FP, acting takes a Will roll, and a collapse lasts until FP are above 0', () => {
    const collapsed = played(telepath(), hit(12, 'fat'), due('willToAct', 15));
    expect(
      [0, 599, 600].map((seconds) => states(seconds ? played(collapsed, pass(seconds)) : collapsed)),
    ).toEqual([['collapsed'], ['collapsed'], ['veryTired']]);
  });

  test('each day of downtime rolls HT to heal', () => {
    const healed = run(spending(telepath(), { hp: 5 }), pass(3 * DAY, 'downtime'), 3, 3, 3, 6, 6, 5, 4, 4, 3);
    expect([hp(healed.character), told(healed)]).toEqual([7, ['Heals 2 HP, from 3 daily HT rolls.']]);
  });
});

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
    expect(planJam(wild, { abilityId: 'tk-grab', rival: { name: '', skill: 9, level: 1 } }).mine.total).toBe(
      3 + 8,
    );
    expect(planOwnPart(wild, { size: 6, distant: false, failures: 0, modifiers: [] }).level.total).toBe(10);
    const fumbled = played(wild, { type: 'useAbility', abilityId: 'tk-grab', effort, dice: { effort: 18 } });
    expect(states(played(fumbled, { type: 'rollCripplingCheck', dice: { crippling: 17 } }))).toEqual([
      'crippled',
    ]);
  });

  test('awarded points are unspent', () => {
    expect(ledger(awardPoints(telepath().sheet, 5)).left).toBe(5);
  });
});

describe('a result lands', () => {
  const stab = { from: 'Thug', cause: 'Knife', damage: { amount: 3, type: 'imp' }, defence: true };
  const land = (target, offer, main, roll) => run(target, { type: 'land', offer, roll, dice: { main } });

  test('through the defence roll and DR', () => {
    expect(planLanding(telepath(), { offer: stab })).toMatchObject({
      summary: '4 injury',
      roll: { odds: { ways: 56 } },
    });
    const results = [
      land(telepath(), stab, 8),
      land(telepath(), stab, 8, 'parry:knife'),
      land(telepath(), stab, 8, null),
    ];
    expect(results.map(({ report, character }) => [report.verdict, hp(character)])).toEqual([
      ['Dodged', 10],
      ['Hit', 6],
      ['Hit', 6],
    ]);
  });

  test('with no defence for someone who is down', () => {
    expect(planLanding(spending(telepath(), { fp: 22 }), { offer: stab }).roll).toBeNull();
  });

  test('against resistance, at the odds of the whole contest', () => {
    const ways = THROWS.reduce((all, main) => {
      const { offer } = run(telepath(), {
        type: 'useAbility',
        abilityId: 'suggestion',
        dice: { main },
      }).report;
      return all + (offer ? 216 - planLanding(telepath(), { offer }).roll.odds.ways : 0);
    }, 0);
    expect(ways).toBe(13_089);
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
