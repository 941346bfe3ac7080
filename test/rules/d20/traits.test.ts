import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stockChanges } from '~/content/stock-traits';
import { newItem } from '~/rules/common/body/gear';
import { by } from '~/rules/common/effects/effects';
import { acSituations, armourClass } from '~/rules/d20/body/armour-class';
import { changesFor, componentsLacked } from '~/rules/d20/body/roll-changes';
import { ac, bonus, hp, hurt, rules, run, states, under } from './commands';
import { plan, sample, withPlay, withSheet } from './psionist';

const stock = (name, ...rest) => ({ id: name, name, notes: '', changes: stockChanges('d20', name, ...rest) });
const having = (...traits) => withSheet(sample(), { traits });
const condition = (name, character = sample()) => under(character, name);
const struck = (character, damage) => run(character, { type: 'damage', damage }).character;
const lost = (character, damage) => hp(character) - hp(struck(character, damage));
const later = (character, seconds) =>
  run(character, { type: 'passTime', span: { activity: 'awake', seconds } }).character;
const acs = (character) =>
  [{}, { touch: true }, { flatFooted: true }].map((against) => armourClass(character, against).total);

describe('the worked examples', () => {
  test('touch, flat-footed and Stunned', () => {
    expect([...acs(sample()), ac(condition('Stunned'))]).toEqual([13, 11, 12, 10]);
  });

  test('Shaken, Hurl at 60 ft against AC 15', () => {
    const { check } = plan(condition('Shaken'), 'Hurl', { distance: 60, dc: 15 });
    expect([check.bonus.total, check.needs, check.odds]).toEqual([2, 14, { ways: 7, outOf: 20 }]);
  });

  test('damage reduction 5 and fire resistance 10', () => {
    const tough = having(stock('Damage reduction', 5), stock('Resistance', 10, 'fire'));
    expect([lost(tough, { amount: 8, kind: 'weapon' }), lost(tough, { amount: 14, kind: 'fire' })]).toEqual([
      3, 4,
    ]);
  });

  test('regeneration 5: 12 from a sword, then two rounds', () => {
    const cut = struck(having(stock('Regeneration', 5)), { amount: 12, kind: 'weapon' });
    const rounds = [cut, later(cut, 6), later(cut, 12)];
    expect(rounds.map((one) => [hp(one), one.play.subdual])).toEqual([
      [29, 12],
      [29, 7],
      [29, 2],
    ]);
  });
});

describe('taking damage', () => {
  const tough = having(
    stock('Damage reduction', 5, 'silver'),
    stock('Resistance', 10, 'fire'),
    stock('Immunity', 1, 'electricity'),
    stock('Vulnerability', 1, 'cold'),
  );

  test.each([
    [{ amount: 8 }, 8],
    [{ amount: 8, kind: 'damage' }, 8],
    [{ amount: 8, kind: 'Lightning damage' }, 0],
    [{ amount: 9, kind: 'cold' }, 13],
    [{ amount: 3, kind: 'weapon' }, 0],
    [{ amount: 8, kind: 'weapon', situations: ['Damage reduction (bypassed: silver)'] }, 8],
    [
      {
        amount: 8,
        kind: 'weapon',
        extra: [
          { amount: 7, kind: 'fire' },
          { amount: 5, kind: 'fire' },
        ],
      },
      5,
    ],
  ])('%j costs %i', (damage, expected) => expect(lost(tough, damage)).toBe(expected));

  test('the plan names the trait, and offers the bypass only for a weapon', () => {
    const sword = rules.planDamage(tough, { amount: 8, kind: 'weapon' });
    expect(sword).toMatchObject({ summary: '3 damage', situations: ['Damage reduction (bypassed: silver)'] });
    expect(sword.lines[0]).toEqual({ label: 'Damage reduction', value: '−5' });
    expect(rules.planDamage(tough, { amount: 8, kind: 'fire' }).situations).toEqual([]);
  });

  test('only a character with such traits is asked for the kind', () => {
    expect(rules.damageKinds(sample())).toEqual([]);
    expect(rules.damageKinds(tough).map(({ label }) => label)).toEqual([
      'Weapon',
      'Fire',
      'Electricity',
      'Cold',
      'Other',
    ]);
  });

  test('what regeneration names deals normal damage', () => {
    const troll = having(stock('Regeneration', 5, 'fire and acid'));
    const burnt = struck(troll, { amount: 6, kind: 'weapon', extra: [{ amount: 4, kind: 'fire' }] });
    expect([hp(burnt), burnt.play.subdual, hp(later(burnt, 60))]).toEqual([25, 6, 25]);
    const { situations } = rules.planDamage(troll, { amount: 6, kind: 'weapon' });
    expect(lost(troll, { amount: 6, kind: 'weapon', situations })).toBe(6);
  });

  test('regeneration that names nothing can still be bypassed, and such damage reduction cannot', () => {
    const troll = having(stock('Regeneration', 5, ''), stock('Damage reduction', 2, ''));
    const { situations } = rules.planDamage(troll, { amount: 6, kind: 'weapon' });
    expect(situations).toEqual(['Regeneration (bypassed)']);
    expect(lost(troll, { amount: 6, kind: 'weapon', situations })).toBe(4);
  });

  test('fast healing takes subdual damage first, and stops the dying', () => {
    const quick = having(stock('Fast healing', 3));
    const mended = later(withPlay(quick, { damage: 10, subdual: 2 }), 6);
    expect([hp(mended), mended.play.subdual]).toEqual([20, 0]);
    expect(states(later(hurt(quick, 35), 6))).toEqual(['stable']);
    expect(states(later(hurt(quick, 39), 6))).toEqual(['dead']);
  });

  test('with fast healing, passing a + b is passing a and then b', () => {
    const bruised = withPlay(having(stock('Fast healing', 1), stock('Regeneration', 2)), {
      damage: 20,
      subdual: 9,
    });
    const span = fc.integer({ min: 1, max: 100 });
    fc.assert(
      fc.property(span, span, (a, b) => {
        expect(later(later(bruised, a), b).play).toEqual(later(bruised, a + b).play);
      }),
    );
  });

  test('the undead are destroyed at 0, and take no subdual or massive damage', () => {
    const zombie = having(stock('Undead'));
    expect(rules.conditions(hurt(zombie, 29)).map(({ label }) => label)).toEqual(['Destroyed']);
    expect(hurt(zombie, 20, 'subdual').play.subdual).toBe(0);
    expect(rules.dueRolls(hurt(withSheet(zombie, { hitPoints: 99 }), 60))).toEqual([]);
    expect(rules.targetReminders(zombie)).toEqual(['Undead: immune to mind-affecting powers']);
  });

  test('an absent score has no modifier, and cannot be drained', () => {
    const drained = under(withSheet(sample(), { absentScores: ['con'] }), 'Poison', [[-20, 'score', 'con']]);
    expect(rules.readings(drained)).toMatchObject({ hp: 29, threshold: 10 });
    expect(rules.isDead(drained)).toBe(false);
  });
});

describe('AC', () => {
  test('typed figures replace the estimates, and armour is no help against a touch', () => {
    const gear = [newItem({ id: 's', name: 'Shield', changes: [by(2, 'ac', 'armour')] })];
    expect(acs(withSheet(sample(), { touchAc: 12, flatFootedAc: 11, gear }))).toEqual([15, 12, 13]);
  });

  test('a Dex bonus and a dodge bonus are lost together, but a Dex penalty stays', () => {
    expect(acs(under(condition('Fighting defensively'), 'Grace', [[4, 'score', 'dex']]))).toEqual([
      17, 15, 12,
    ]);
    expect(acs(condition('Exhausted'))).toEqual([10, 8, 10]);
  });

  test('Prone depends on the attack, and the Paralysed have Dex 0', () => {
    expect([false, true].map((ranged) => armourClass(condition('Prone'), { ranged }).total)).toEqual([9, 17]);
    expect(acs(condition('Paralysed'))).toEqual([7, 5, 7]);
  });

  test('Grappling loses the Dex bonus only when tapped', () => {
    const held = condition('Grappling');
    expect([ac(held), armourClass(held, { situations: acSituations(held) }).total]).toEqual([13, 12]);
  });
});

describe('conditions and feats on rolls', () => {
  const hurl = { kind: 'psi', name: 'Hurl' } as const;
  const staff = { kind: 'attack', name: 'Quarterstaff' } as const;

  test('the dazed are warned, but make their saves', () => {
    const dazed = condition('Dazed');
    expect(changesFor(dazed, hurl).warning).toBe('Dazed: cannot act.');
    expect(changesFor(dazed, { kind: 'save', name: 'Will' }).warning).toBeNull();
  });

  test('the paralysed keep their powers, without two components', () => {
    const rigid = condition('Paralysed');
    expect([hurl, staff].map((roll) => changesFor(rigid, roll).warning)).toEqual([
      null,
      'Paralysed: cannot move.',
    ]);
    expect(componentsLacked(rigid)).toEqual(['verbal', 'somatic']);
  });

  test('Blinded, Dazzled, Deafened and Sickened', () => {
    expect(changesFor(condition('Blinded'), staff).reminders).toEqual(['Blinded: 50% miss chance']);
    expect([bonus(condition('Dazzled'), 'Spot'), bonus(condition('Deafened'), 'Initiative')]).toEqual([
      3, -3,
    ]);
    expect(changesFor(condition('Sickened'), { ...staff, kind: 'damage' }).counted).toEqual([
      { label: 'Sickened', value: -2 },
    ]);
  });

  test('a situational bonus is offered on the rolls that it could touch', () => {
    const hardy = having(stock('Save bonus', 4, 'poison'));
    expect(changesFor(hardy, { kind: 'save', name: 'Fortitude', which: 'fortitude' })).toMatchObject({
      counted: [],
      situational: [{ label: 'Save bonus (against poison)', value: 4 }],
    });
    expect(changesFor(hardy, staff).situational).toEqual([]);
  });

  test('an effect on one roll must name it', () => {
    expect(() => under(sample(), 'Luck', [[2, 'roll', ' ']])).toThrow('Name of the roll');
  });
});
