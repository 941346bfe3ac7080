import { describe, expect, test } from 'vitest';
import { newItem } from '~/rules/common/body/gear';
import { MINUTE } from '~/rules/common/time/time';
import { resistanceOf } from '~/rules/gurps/psi/resistance';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { newAttack } from '~/rules/gurps/sheet/build';
import { GURPS_RULES as rules } from '~/rules/gurps/system';
import { planLanding } from '~/rules/landing';
import { defences, due, grab, hit, hp, levels, owed, pass, played, run, states } from './playing';
import { bonus, spending, THROWS, telepath, withSheet } from './telepath';

describe('the worked examples', () => {
  test('the sample’s rolls', () => {
    expect(levels(telepath())).toEqual({
      Vision: 13,
      Hearing: 13,
      'Taste and smell': 13,
      Touch: 13,
      'Untrained skill': 6,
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
      Curious: 12,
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
      .filter(({ key }) => key.startsWith('skill:'));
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
