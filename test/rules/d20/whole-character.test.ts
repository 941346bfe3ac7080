import { describe, expect, test } from 'vitest';
import { chance } from '~/rules/common/dice/odds';
import { DAY } from '~/rules/common/time/time';
import { offeredDistraction } from '~/rules/d20/psi/concentration';
import { forecast } from '~/rules/d20/time/forecast';
import { effectConsequences } from '~/rules/effects';
import { planLanding } from '~/rules/landing';
import { spanWarning } from '~/rules/span-warning';
import { ac, bonus, effect, healed, hp, hurt, kinds, rules, run, states, under } from './commands';
import { master, pass, plan, sample, texts, use, warded, withPlay, withSheet } from './psionist';

const POISON = ['Poison', [[-4, 'score', 'con']], [1, 'hour']] as const;
const released = (character) =>
  run(character, { type: 'release', id: character.play.maintained[0].id }).character;

describe('worked examples', () => {
  test.each([sample(), warded()])('a Will save against 15 needs 9, whatever the Strain', (character) => {
    const { sum, needs, odds } = rules.planRoll(character, { key: 'save:will', dc: 15 });
    expect([sum.total, needs, chance(odds)]).toEqual([6, 9, 0.6]);
  });

  test('Force Ward adds Ranks to AC until it is released', () => {
    expect([ac(warded()), ac(released(warded()))]).toEqual([16, 13]);
    expect(rules.effects(warded())).toMatchObject([
      { name: 'Force Ward', does: '+3 AC', ends: 'while held' },
    ]);
  });

  test('9 damage is offered as the distraction for Daze, until the clock moves', () => {
    const character = hurt(sample(), 9);
    expect(hp(character)).toBe(20);
    expect(
      plan(character, 'Daze', { distraction: offeredDistraction(character) }).concentration.dc.total,
    ).toBe(20);
    expect(offeredDistraction(pass(character, 1))).toBeNull();
  });

  test('temporary hit points go first and cannot be healed', () => {
    const character = hurt(healed(sample(), 5, 'temporary'), 9);
    expect([hp(character), hp(healed(character, 20)), healed(character, 20).play.temporaryHp]).toEqual([
      25, 29, 0,
    ]);
  });

  test.each([
    [29, 'disabled', 4],
    [30, 'dying', 0],
    [39, 'dead', 0],
  ])('Force Ward up, then %i damage: %s', (amount, state, strain) => {
    const character = hurt(warded(), amount);
    expect([states(character), rules.readings(character).strain]).toEqual([[state], strain]);
  });

  test('poison makes a psionist pass out, says so first, and wears off', () => {
    const tired = withPlay(sample(), { drain: 11 });
    expect(effectConsequences(tired, effect(...POISON))).toMatchObject([{ kind: 'passedOut' }]);
    const poisoned = under(tired, ...POISON);
    expect(rules.readings(poisoned)).toMatchObject({ threshold: 10, hp: 19 });
    expect([
      poisoned.play.passedOut.excess,
      rules.maximums(poisoned).hp,
      bonus(poisoned, 'Fortitude'),
    ]).toEqual([1, 19, 4]);
    expect(rules.readings(pass(poisoned, 60))).toMatchObject({ threshold: 12, hp: 29 });
  });

  test("12 damage, then a night's sleep, leaves 22", () => {
    expect(hp(pass(hurt(sample(), 12), 480, 'sleep'))).toBe(22);
  });
});

describe('rolls', () => {
  const roll = (key, request, ...faces) => run(sample(), { type: 'roll', key, ...request }, ...faces).report;

  test('the sample lists every roll with its number', () => {
    expect(
      rules
        .rolls(sample())
        .map(({ name, figure }) => `${name} ${figure}`)
        .join(', '),
    ).toBe(
      'Strength −1, Dexterity +1, Constitution +2, Intelligence +3, Wisdom +2, Charisma +1, Fortitude +6, Reflex +2, Will +6, ' +
        'Initiative +1, Concentration +10, Quarterstaff +1, Light crossbow +3, Sense Motive +6, Spot +4',
    );
  });

  test.each([
    ['skill:spot', 15, 11, 'Success'],
    ['skill:spot', 15, 10, 'Failure'],
    ['skill:spot', 5, 1, 'Success'],
    ['skill:spot', 25, 20, 'Failure'],
    ['skill:spot', null, 13, 'Rolled 17'],
    ['save:will', 2, 1, 'Failed'],
    ['save:will', 40, 20, 'Saved'],
    ['attack:crossbow', null, 1, 'Miss'],
  ])('%s against %s on a %i: %s', (key, dc, main, verdict) => {
    expect(roll(key, { dc, dice: { main } }).verdict).toBe(verdict);
  });

  test('a threat that hits again rolls the damage twice, bonus included', () => {
    const outcome = (...faces) => {
      const { verdict, offer } = roll('attack:quarterstaff', { dc: 15 }, ...faces);
      return [verdict, planLanding(withSheet(sample(), { ac: 15 }), { offer }).summary];
    };
    expect(outcome(20, 14, 4, 5)).toEqual(['Critical hit', '7 damage']);
    expect(outcome(20, 13, 4, 5)).toEqual(['Hit', '3 damage']);
  });

  test('a threat that misses is only a miss, and a hit does at least 1', () => {
    expect(roll('attack:crossbow', { dc: 30 }, 19, 20, 4, 4)).toMatchObject({
      verdict: 'Miss',
      rolls: [{ natural: 19 }],
    });
    expect(roll('attack:quarterstaff', { dc: 5 }, 10, 1).offer.damage.amount).toBe(1);
  });

  test('a modifier pinned to psi leaves other rolls alone, and the reverse', () => {
    const pinned = [
      { label: 'Crystal', value: 2, roll: 'main' },
      { label: 'Luck', value: 1, roll: 'check' },
    ];
    const character = withPlay(sample(), { pinned });
    expect([
      rules.planRoll(character, { key: 'save:will' }).sum.total,
      plan(character, 'Hurl').check.bonus.total,
    ]).toEqual([7, 8]);
  });

  test('damage that cannot be read refuses the attack', () => {
    const character = withSheet(sample(), { attacks: [{ ...sample().sheet.attacks[0], damage: '1d6 +' }] });
    expect(() => run(character, { type: 'roll', key: 'attack:quarterstaff' })).toThrow('cannot be read');
  });

  test('the unconscious make saves and nothing else', () => {
    const refusal = (key) => rules.planRoll(hurt(sample(), 30), { key }).refusal;
    expect([refusal('save:will'), refusal('skill:spot')]).toEqual([
      null,
      'Sample Psionist is dying and cannot roll Spot.',
    ]);
  });

  test('a natural 1 or 20 settles a power against AC with no AC given', () => {
    const [miss, hit] = [use(sample(), 'Hurl', { subject: 'Guard' }, 1), use(sample(), 'Hurl', {}, 20, 3)];
    expect([miss.report.verdict, miss.character.play.undecided, texts(miss)]).toEqual([
      'Miss',
      null,
      ['Failed (Guard): +1 Drain.'],
    ]);
    expect([hit.report.verdict, hit.character.play.undecided]).toEqual(['Hit', null]);
  });
});

describe('wounds', () => {
  const dying = () => hurt(sample(), 31);
  const stabilise = (character, main) =>
    run(character, { type: 'rollDue', key: 'stabilise', dice: { main } }).character;

  test('activating or attacking while disabled works, and then costs 1', () => {
    const disabled = hurt(sample(), 29);
    const attack = run(disabled, { type: 'roll', key: 'attack:crossbow', dc: 5 }, 10, 4);
    expect([attack.report.verdict, hp(attack.character), hp(use(disabled, 'Daze').character)]).toEqual([
      'Hit',
      -1,
      -1,
    ]);
    expect(use(disabled, 'Force Ward').character.play.maintained).toEqual([]);
  });

  test('the dying are offered one roll a round, at 10%', () => {
    expect(chance(rules.dueRolls(dying())[0].odds)).toBe(0.1);
    const failed = stabilise(dying(), 11);
    expect([hp(failed), rules.dueRolls(failed)]).toEqual([-3, []]);
    expect(() => stabilise(failed, 1)).toThrow('no longer due');
    expect(states(stabilise(pass(failed, 1), 10))).toEqual(['stable']);
  });

  test('in an encounter the turn brings the roll, and the round does not', () => {
    const waved = run(dying(), { type: 'waveAway', key: 'stabilise' }).character;
    const span = { activity: 'awake', seconds: 'round', inEncounter: true };
    const wrapped = run(waved, { type: 'passTime', span }).character;
    expect([hp(wrapped), rules.dueRolls(wrapped)]).toEqual([-2, []]);
    expect(rules.dueRolls(run(wrapped, { type: 'startTurn' }).character)).toHaveLength(1);
  });

  test('any healing makes stable, and more damage undoes that', () => {
    expect([states(healed(dying(), 1)), states(hurt(healed(dying(), 1), 1))]).toEqual([
      ['stable'],
      ['dying'],
    ]);
    expect(states(hurt(healed(dying(), 10), 9))).toEqual(['dying']);
  });

  test('healing removes as much subdual damage, and smaller temporary hit points do not replace larger', () => {
    expect(healed(hurt(sample(), 8, 'subdual'), 5).play.subdual).toBe(3);
    expect(healed(healed(sample(), 5, 'temporary'), 3, 'temporary').play.temporaryHp).toBe(5);
  });

  test('time neither heals nor kills the dying, and does nothing to the dead', () => {
    expect(hp(pass(dying(), 3 * 1440, 'downtime'))).toBe(-2);
    const dead = hurt(under(sample(), ...POISON), 40);
    expect(pass(dead, 5000, 'sleep').play).toEqual({ ...dead.play, clock: 300_000 });
    expect(() => healed(dead, 50)).toThrow('is dead');
  });

  test('lent hit points that run out leave a character dying, never dead', () => {
    const raging = hurt(under(sample(), 'Rage', [[8, 'score', 'con']], [1, 'minute']), 45);
    expect([hp(raging), hp(pass(raging, 1)), states(pass(raging, 1))]).toEqual([4, -9, ['dying']]);
  });

  test('a sleep heals once, and only if it is unbroken; downtime heals each day', () => {
    const wounded = hurt(sample(), 20);
    expect(hp(pass(wounded, 1000, 'sleep'))).toBe(14);
    expect(hp(pass(pass(pass(wounded, 240, 'sleep'), 1), 240, 'sleep'))).toBe(9);
    expect([3, 400].map((days) => hp(pass(wounded, days * 1440, 'downtime')))).toEqual([24, 29]);
  });

  test('downtime promises no meditation to someone passed out', () => {
    const out = run(sample(), { type: 'passOut' }).character;
    expect(spanWarning(out, { activity: 'downtime', seconds: DAY })).toBe(
      'Would miss a day of meditation, which adds Strain. Sample Psionist has passed out and cannot meditate.',
    );
  });
});

describe('effects', () => {
  test('a score moves what is keyed to it', () => {
    const slow = under(sample(), 'Slow', [
      [-4, 'score', 'dex'],
      [4, 'score', 'str'],
      [2, 'score', 'int'],
    ]);
    const names = ['Reflex', 'Initiative', 'Light crossbow', 'Quarterstaff', 'Spot'];
    expect([ac(slow), ...names.map((name) => bonus(slow, name))]).toEqual([11, 0, -1, 1, 3, 4]);
    expect(rules.planRoll(slow, { key: 'attack:quarterstaff' }).damage).toBe('1d6 + 1');
    expect([plan(slow, 'Hurl').check.bonus.total, rules.readings(slow).threshold]).toEqual([7, 13]);
  });

  test('each change reaches only what it names, and all add up', () => {
    const character = under(sample(), 'Mixed', [
      [1, 'allRolls'],
      [2, 'psiRolls'],
      [4, 'roll', 'spot'],
      [8, 'save'],
      [16, 'save', 'will'],
    ]);
    expect(['Spot', 'Sense Motive', 'Reflex', 'Will'].map((name) => bonus(character, name))).toEqual([
      9, 7, 11, 31,
    ]);
    expect(plan(character, 'Hurl').check.bonus.total).toBe(9);
  });

  test('the same effect from the same source restarts, and from another adds', () => {
    const cover = (character, source) => under(character, 'Cover', [[4, 'ac']], [10, 'minute'], source);
    const again = cover(pass(cover(sample(), 'Wall'), 6), 'wall');
    expect([ac(again), rules.effects(again)[0].ends, ac(cover(again, 'Cart'))]).toEqual([
      17,
      '10 min left',
      21,
    ]);
  });

  test('the forecast sees an effect end, even with no Strain', () => {
    const lent = under(withSheet(sample(), { classLevel: 0 }), 'Tonic', [[5, 'threshold']], [7, 'minute']);
    expect(forecast(withPlay(lent, { drain: 10 })).passesOutIn).toBe(420);
  });

  test('an effect ends before the Drain of the same instant', () => {
    const poisoned = withPlay(under(warded(), 'Poison', [[-2, 'threshold']], [10, 'minute']), { drain: 6 });
    const outcome = run(poisoned, { type: 'passTime', span: { activity: 'awake', seconds: 600 } });
    expect([kinds(outcome), states(outcome.character)]).toEqual([['effectEnded', 'info'], []]);
  });

  test('an effect tied to a turn outlasts the wrap by a second', () => {
    const dazed = under(sample(), 'Dazed', [], [1, 'round']);
    const tied = withPlay(dazed, { effects: [{ ...dazed.play.effects[0], turn: 3 }] });
    const wait = (character, seconds) => rules.passTime(character, { activity: 'awake', seconds }).character;
    expect(
      [wait(dazed, 6), wait(tied, 6), wait(wait(tied, 6), 1), wait(tied, 7)].map(
        ({ play }) => play.effects.length,
      ),
    ).toEqual([0, 1, 0, 0]);
  });

  test("a starter power's numbers and spans grow with Ranks", () => {
    expect(ac(use(master(), 'Hide of Horn').character)).toBe(18);
    expect(plan(master(), 'Elsewhen').onTarget.lasts).toEqual({ count: 5, unit: 'round' });
  });

  test('an effect on the user of an unmaintained power goes if the roll is judged a failure', () => {
    const onUser = { name: 'Braced', changes: [], lasts: null };
    const character = withSheet(sample(), { powers: [{ ...sample().sheet.powers[0], onUser }] });
    const used = use(character, 'Hurl', {}, 10, 3).character;
    const judged = (worked) => run(used, { type: 'decide', worked }).character.play.effects.length;
    expect([judged(true), judged(false)]).toEqual([1, 0]);
  });
});

describe('rulings 13 to 15', () => {
  test('Strain lowers effect dice only by ruling, and to no less than 1', () => {
    const dealt = (rulings) => use(warded(rulings), 'Hurl', { dc: 1 }, 15, 1).report.offer.damage.amount;
    expect([dealt({}), dealt({ strainLowersEffectDice: true })]).toEqual([4, 1]);
  });

  test('class level can be left out of Threshold', () => {
    expect(rules.readings(sample({ classLevelAddsToThreshold: false })).threshold).toBe(7);
  });

  test('the key ability can be left out of rolls, and stays in save DCs', () => {
    const character = sample({ keyAbilityAddsToRolls: false });
    expect([plan(character, 'Hurl').check.bonus.total, plan(character, 'Daze').saveDc.total]).toEqual([
      3, 12,
    ]);
  });
});

describe('outlook', () => {
  const outlook = (character) => `${rules.outlook(character).state}: ${rules.outlook(character).words}`;

  test('is a warning only when trouble is near, and otherwise says what helps', () => {
    expect(
      [
        sample(),
        pass(sample(), 20, 'meditate'),
        pass(sample(), 60, 'meditate'),
        warded(),
        pass(warded(), 50),
      ].map(outlook),
    ).toEqual([
      'fine: Meditate an hour by 08:00 tomorrow',
      'fine: Meditate 40 min more by 08:00 tomorrow',
      'fine: Meditated today',
      'fine: Passes out in 70 min',
      'danger: Passes out in 20 min',
    ]);
  });

  test('says nothing of someone down, or without psi', () => {
    const foe = withSheet(sample(), {
      classLevel: 0,
      powers: [],
      thresholdModifiers: [{ label: 'Dull', value: -20 }],
    });
    expect([hurt(sample(), 30, 'subdual'), foe].map(outlook)).toEqual(['down: ', 'fine: ']);
    expect([rules.hasPsi(foe), forecast(hurt(sample(), 30)).passesOutIn]).toEqual([false, null]);
  });
});
