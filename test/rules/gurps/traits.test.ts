import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stockChanges } from '~/content/stock-traits';
import { newItem } from '~/rules/common/body/gear';
import { by, only } from '~/rules/common/effects/effects';
import { basicLift } from '~/rules/gurps/body/movement';
import { changesFor } from '~/rules/gurps/body/roll-changes';
import { GURPS_RULES as rules } from '~/rules/gurps/system';
import { defences, due, grab, hit, hp, levels, owed, pass, played, run, states } from './playing';
import { spending, telepath, told, withSheet } from './telepath';

const row = (name, changes) => ({ id: name, name, level: null, points: 0, notes: '', changes });
const stock = (name, ...rest) => row(name, stockChanges('gurps', name, ...rest));
const having = (...traits) =>
  withSheet(telepath(), { otherTraits: traits.map((one) => (typeof one === 'string' ? stock(one) : one)) });
const under = (character, name) =>
  played(character, { type: 'addEffect', effect: rules.commonEffects.find((one) => one.name === name) });
const dueSum = (character, key, situations = []) => rules.planDue(character, { key, situations }).sum;
const injury = (character, ...blow: Parameters<typeof hit>) =>
  hp(character) - hp(played(character, hit(...blow)));
const withScores = (character, scores) =>
  withSheet(character, { attributes: { ...character.sheet.attributes, ...scores } });

describe('the worked examples', () => {
  test('High Pain Threshold, 5 cutting', () => {
    const hurt = played(having('High Pain Threshold'), hit(5, 'cut'));
    expect(grab(hurt)).toBe(14);
    expect(dueSum(hurt, 'majorWound')).toEqual({
      total: 14,
      parts: [
        { label: 'HT', value: 11 },
        { label: 'High Pain Threshold', value: 3 },
      ],
    });
  });

  test('Fit and Hard to Kill 2, 11 impaling', () => {
    const hurt = played(having('Fit', stock('Hard to Kill', 2)), hit(11, 'imp'));
    expect(dueSum(hurt, 'death').total).toBe(14);
    expect(dueSum(hurt, 'consciousness').total).toBe(11);
  });

  test.each([
    ['Unliving', 3],
    ['Homogenous', 1],
    ['Diffuse', 1],
  ])('%s, 10 piercing', (kind, expected) => {
    expect(injury(having(`Injury Tolerance (${kind})`), 10, 'pi')).toBe(expected);
  });

  test('DR 4, and 2 against crushing', () => {
    const mailed = having(row('Mail', [by(3, 'dr'), by(-2, 'dr', 'cr')]));
    expect([injury(mailed, 4, 'cr'), injury(mailed, 4, 'cut')]).toEqual([2, 0]);
    expect(rules.otherDefences(mailed).map(({ label, sum }) => [label, sum.total])).toEqual([
      ['DR against crushing', 2],
    ]);
  });

  test('Regeneration of 1 an hour, at 4 HP, for 150 minutes', () => {
    const outcome = run(spending(having('Regeneration (Regular)'), { hp: 6 }), pass(150 * 60));
    expect(hp(outcome.character)).toBe(6);
    expect(told(outcome)).toContain('Regeneration (Regular) heals 2 HP.');
  });
});

describe('traits', () => {
  test('Low Pain Threshold doubles shock, to at most −8', () => {
    const tender = having('Low Pain Threshold');
    expect([4, 6].map((n) => played(tender, hit(n)).play.shock)).toEqual([6, 8]);
    expect(dueSum(played(tender, hit(7)), 'majorWound').total).toBe(7);
  });

  test('Fit reaches HT rolls, and no skill', () => {
    const fit = having('Fit');
    expect(changesFor(fit, { kind: 'score', attribute: 'ht', names: [] }).counted).toEqual([
      { label: 'Fit', value: 1 },
    ]);
    expect(changesFor(fit, { kind: 'skill', attribute: 'ht', names: [] }).counted).toEqual([]);
  });

  test('Supernatural Durability owes only death checks', () => {
    const hurt = played(having('Supernatural Durability'), hit(11, 'imp'));
    expect([owed(hurt), hurt.play.shock]).toEqual([['death'], 0]);
  });

  test('the Unkillable make no death checks, and die at −10 × HP', () => {
    const hurt = played(having('Unkillable'), hit(110));
    expect([hp(hurt), rules.isDead(hurt), owed(hurt).includes('death')]).toEqual([-99, false, false]);
    expect(rules.isDead(played(hurt, hit(2)))).toBe(true);
  });

  test('what is situational is offered, and counts only when tapped', () => {
    const one = having(stock('Vulnerability', 3, 'silver'), row('Fur', [only('against cold', by(20, 'dr'))]));
    const [fur, silver] = rules.planDamage(one, { amount: 3 }).situations;
    expect([fur, silver]).toEqual(['Fur (against cold)', 'Vulnerability (from silver)']);
    expect([[], [silver], [fur]].map((situations) => injury(one, 3, 'cr', { situations }))).toEqual([
      2, 6, 0,
    ]);
    expect(defences(one).DR).toBe(1);
  });

  test('a due roll offers what could touch it', () => {
    const hurt = played(having(row('Amulet', [only('by night', by(2, 'scoreRolls', 'ht'))])), hit(11, 'imp'));
    expect(rules.planDue(hurt, { key: 'death' }).situational).toEqual([
      { label: 'Amulet (by night)', value: 2 },
    ]);
    expect([[], ['Amulet (by night)']].map((tapped) => dueSum(hurt, 'death', tapped).total)).toEqual([
      11, 13,
    ]);
  });

  test('an area attack does its usual injury to the Diffuse', () => {
    const mist = having('Injury Tolerance (Diffuse)');
    const { situations } = rules.planDamage(mist, { amount: 9, type: 'burn' });
    expect([injury(mist, 9, 'burn'), injury(mist, 9, 'burn', { situations })]).toEqual([2, 8]);
  });

  test('the working names each trait', () => {
    const one = having('Injury Tolerance (Unliving)', 'High Pain Threshold', stock('Damage Resistance', 2));
    expect(
      rules.planDamage(one, { amount: 12, type: 'pi' }).lines.map(({ label, value }) => `${label} ${value}`),
    ).toEqual([
      'DR (DR 1, Damage Resistance 2) −3',
      'Piercing, Injury Tolerance (Unliving) × 1/3',
      'High Pain Threshold no shock',
      'Injury 3, leaving 7 HP',
    ]);
  });

  test('regeneration heals a tenth of a large HP, and passing a + b is passing a and then b', () => {
    const giant = spending(withScores(having('Regeneration (Fast)'), { hp: 30 }), { hp: 25 });
    expect(hp(played(giant, pass(120)))).toBe(11);
    const span = fc.integer({ min: 1, max: 400 });
    fc.assert(
      fc.property(span, span, (a, b) => {
        expect(played(giant, pass(a), pass(b)).play).toEqual(played(giant, pass(a + b)).play);
      }),
    );
  });
});

describe('conditions', () => {
  test.each([
    ['Lying down', 5, 4],
    ['Kneeling', 6, 5],
    ['Nauseated', 7, 6],
  ])('%s lowers every defence', (name, Dodge, Parry) => {
    expect(levels(under(telepath(), name))).toMatchObject({ Dodge, Parry });
  });

  test('a posture spares ranged attacks', () => {
    const lying = under(telepath(), 'Lying down');
    const penalties = [false, true].map(
      (ranged) => changesFor(lying, { kind: 'attack', names: [], ranged }).counted,
    );
    expect(penalties).toEqual([[{ label: 'Lying down', value: -4 }], []]);
  });

  test('pain is halved by a high threshold and doubled by a low one', () => {
    const all = [telepath(), having('High Pain Threshold'), having('Low Pain Threshold')];
    expect(all.map((one) => grab(under(one, 'Severe pain')))).toEqual([10, 12, 6]);
    expect(levels(under(telepath(), 'Severe pain'))).toMatchObject({ HT: 11, Dodge: 8 });
  });

  test('the dazed are warned about an action, and not about a defence', () => {
    const dazed = under(telepath(), 'Dazed');
    expect(changesFor(dazed, { kind: 'psi', names: [] }).warning).toBe('Dazed: cannot act.');
    expect(changesFor(dazed, { kind: 'defence', names: [] }).warning).toBeNull();
  });
});

describe('base rules', () => {
  test('reeling comes before encumbrance', () => {
    const laden = withSheet(telepath(), { gear: [newItem({ id: 'a', name: 'Anvil', weight: 30 })] });
    expect(defences(played(laden, hit(8)))).toMatchObject({ Dodge: 3, Move: 2 });
  });

  test('Basic Lift is rounded from 10 up', () => {
    expect([6, 7, 9, 11, 12].map((st) => basicLift(withScores(telepath(), { st }).sheet))).toEqual([
      7.2, 9.8, 16, 24, 29,
    ]);
  });

  test('against a divisor below 1, DR 0 counts as 1', () => {
    expect([0, 1].map((dr) => injury(withSheet(telepath(), { dr }), 4, 'cr', { divisor: 0.5 }))).toEqual([
      3, 2,
    ]);
  });

  test('a failed major wound roll leaves them lying down', () => {
    const [failed, made] = [12, 11].map((dice) => played(telepath(), hit(7), due('majorWound', dice)));
    expect([failed, made].map(({ play }) => play.effects.map(({ name }) => name))).toEqual([
      ['Lying down'],
      [],
    ]);
    expect(states(failed)).toContain('stunned');
  });
});

describe('death', () => {
  const edited = (character, scores) => rules.reconcile(character, withScores(character, scores)).character;

  test('stands when HP are bought higher', () => {
    const dead = played(telepath(), hit(61));
    expect(rules.isDead(edited(dead, { hp: 20 }))).toBe(true);
    expect(rules.isDead(edited(spending(telepath(), { hp: 60 }), { hp: 20 }))).toBe(true);
  });

  test('does not come from lowering them', () => {
    expect(rules.isDead(edited(spending(telepath(), { hp: 40 }), { hp: 5 }))).toBe(false);
  });

  test('is taken back by the GM’s word, which leaves them just short of it', () => {
    for (const dead of [played(telepath(), hit(99)), spending(telepath(), { hp: 70 })]) {
      const raised = played(dead, { type: 'setState', state: 'dead', on: false });
      expect([rules.isDead(raised), hp(raised)]).toEqual([false, -49]);
    }
  });

  test('is taken back by correcting HP', () => {
    expect(rules.isDead(played(telepath(), hit(61), { type: 'correct', key: 'hp', to: 5 }))).toBe(false);
  });
});
