import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '~/rules/common/time/time';
import { GURPS_RULES as rules } from '~/rules/gurps/system';
import { due, hit, hp, levels, owed, pass, played, run, states } from './playing';
import { keeping, spending, telepath, told, withSheet } from './telepath';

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
    const standing = played(stunned, { type: 'endEffect', id: stunned.play.effects[0].id });
    expect([levels(standing).Dodge, levels(standing).Parry, owed(stunned)]).toEqual([4, 3, []]);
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
