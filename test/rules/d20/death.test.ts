import { describe, expect, test } from 'vitest';
import { fixed } from '~/rules/common/effects/effects';
import { levelUp, usualLevel } from '~/rules/d20/sheet/level-up';
import { effectConsequences } from '~/rules/effects';
import { effect, hp, hurt, rules, run, states, under } from './commands';
import { pass, sample, use, withPlay, withSheet } from './psionist';

const played = (character, command) => run(character, command).character;
const con = (character, by) => under(character, 'Con', [[by, 'score', 'con']], [1, 'hour']);
const ended = (character) => played(character, { type: 'endEffect', id: character.play.effects[0].id });
const edited = (character, sheet) => rules.reconcile(character, withSheet(character, sheet)).character;
const stepped = (character, by) => played(character, { type: 'adjustPool', quantity: 'hp', by });

describe('death stands', () => {
  test('when Con poison ends', () => {
    expect(states(ended(hurt(con(sample(), -4), 29)))).toEqual(['dead']);
  });

  test.each([
    ['now', hurt(sample(), 39)],
    ['in an older format', withPlay(sample(), { damage: 39 })],
  ])('through a new level, for one who died %s', (_, dead) => {
    expect(states(edited(dead, levelUp(dead.sheet, usualLevel(dead.sheet))))).toEqual(['dead']);
  });

  test('until the player takes it back', () => {
    const dead = hurt(sample(), 60);
    const raised = played(dead, { type: 'revive' });
    expect([hp(raised), states(raised)]).toEqual([-9, ['stable']]);
    expect(states(played(dead, { type: 'correct', key: 'hp', to: 5 }))).toEqual([]);
    expect(states(stepped(dead, 1))).toEqual(['dead']);
  });
});

describe('nobody is killed', () => {
  test('by a Con bonus ending, whether by hand or by running out', () => {
    const dying = hurt(con(sample(), 4), 44);
    expect([ended(dying), pass(dying, 60)].map((one) => [hp(one), states(one)])).toEqual([
      [-9, ['dying']],
      [-9, ['dying']],
    ]);
  });

  test('by releasing a power that lent Con', () => {
    const onUser = { name: '', lasts: null, changes: [{ to: 'score', which: 'con', value: fixed(8) }] };
    const vigorous = withSheet(sample(), {
      powers: sample().sheet.powers.map((power) => ({
        ...power,
        onUser: power.name === 'Force Ward' ? onUser : undefined,
      })),
    });
    const held = hurt(use(vigorous, 'Force Ward').character, 45);
    expect(hp(played(held, { type: 'release', id: held.play.maintained[0].id }))).toBe(-9);
  });

  test('by an edit of their maximum', () => {
    expect(states(edited(hurt(sample(), 20), { hitPoints: 2 }))).toEqual(['dying']);
  });
});

test('one more hit point makes the dying stable, and one fewer starts it again', () => {
  const steadied = stepped(hurt(sample(), 34), 1);
  expect([states(steadied), rules.dueRolls(steadied)]).toEqual([['stable'], []]);
  expect(states(stepped(steadied, -1))).toEqual(['dying']);
});

test('an effect that takes Con to 0 kills, and says so first', () => {
  const hardy = withSheet(sample(), { hitPoints: 200 });
  expect(
    effectConsequences(hardy, effect('Venom', [[-14, 'score', 'con']])).map(({ kind }) => kind),
  ).toContain('died');
  expect([-13, -14].map((by) => rules.isDead(con(hardy, by)))).toEqual([false, true]);
  expect(rules.isDead(played(con(hardy, -14), { type: 'revive' }))).toBe(false);
});

describe('massive damage', () => {
  const hardy = withSheet(sample(), { hitPoints: 200 });
  const save = (character, main) =>
    played(character, { type: 'rollDue', key: 'massiveDamage', dice: { main } });

  test('is 50 in one hit', () => {
    expect(rules.dueRolls(hurt(hurt(hardy, 49), 49))).toEqual([]);
    expect(rules.dueRolls(hurt(hardy, 50))).toMatchObject([
      { name: 'Massive damage', odds: { ways: 12, outOf: 20 } },
    ]);
  });

  test('calls for a Fortitude save against 15 for each such hit', () => {
    const twice = hurt(hurt(hardy, 50), 50);
    expect([states(save(twice, 8)), rules.dueRolls(save(twice, 8))]).toEqual([['dead'], []]);
    expect(rules.dueRolls(save(twice, 9))).toHaveLength(1);
    expect(rules.dueRolls(save(save(twice, 9), 9))).toEqual([]);
  });
});
