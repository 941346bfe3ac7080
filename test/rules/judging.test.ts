import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkCommand, runCommand } from '~/rules/command';
import { rollSum } from '~/rules/common/rolls/roll-words';
import { landedResult, planLanding } from '~/rules/landing';
import { rulesOf } from '~/rules/systems';
import { loaded } from '../dice';
import { psionist, telepath } from '../party';
import { master, use, withSheet } from './d20/psionist';

const run = (character, command, ...faces) =>
  runCommand(character, checkCommand(character, command), { roller: loaded(...faces), now: 0 });
const land = (target, offer, request = {}, ...faces) =>
  run(target, { type: 'land', offer, ...request }, ...faces);
const hp = (character) => rulesOf(character).readings(character).hp;
const armoured = (ac) => withSheet(psionist('Foe'), { ac });
const staff = (dc, dice, ...faces) =>
  run(psionist('Ada'), { type: 'roll', key: 'attack:quarterstaff', dc, dice }, ...faces).report;

describe('a result belongs to its target', () => {
  test('a hit on AC 10 misses AC 13, and a miss on AC 13 hits AC 10', () => {
    const [hit, miss] = [10, 13].map((dc) => staff(dc, { main: 10, damage: 4 }));
    expect([hit.verdict, land(armoured(13), hit.offer).report.verdict]).toEqual(['Hit', 'Miss']);
    expect([miss.verdict, hp(land(armoured(10), miss.offer).character)]).toEqual(['Miss', 26]);
  });

  test('whoever an attack was first judged against, it lands as if aimed at its target from the start', () => {
    const [face, ac] = [fc.integer({ min: 1, max: 20 }), fc.integer({ min: 0, max: 25 })];
    fc.assert(
      fc.property(face, face, fc.option(ac), ac, (main, confirm, first, second) => {
        const dice = { main, confirm, damage: 4, critical: 3 };
        const { offer } = staff(first, dice);
        expect(offer ? land(armoured(second), offer).report.verdict : 'Miss').toBe(
          staff(second, dice).verdict,
        );
      }),
    );
  });

  test('a power that missed is judged again, and an opposed one by the new target’s bonus', () => {
    const missed = use(psionist('Ada'), 'Hurl', { dc: 20, dice: { main: 10, effect: 4 } }).report;
    expect([missed.verdict, hp(land(armoured(13), missed.offer).character)]).toEqual(['Miss', 22]);
    const { offer, verdict } = use(master(), 'Heave', {
      opponentBonus: 0,
      dice: { main: 2, opponent: 10 },
    }).report;
    expect([verdict, planLanding(master(), { offer }).reaches]).toEqual(['Success', false]);
    expect(planLanding(withSheet(psionist('Foe'), { disciplines: [], powers: [] }), { offer }).reaches).toBe(
      true,
    );
  });

  test('what beat Will 10 is resisted at 18, on the same dice', () => {
    const request = {
      type: 'useAbility',
      abilityId: 'suggestion',
      resistance: 10,
      dice: { main: 10, opponent: 10 },
    };
    const { offer, verdict } = run(telepath('Dara'), request).report;
    expect([verdict, land(telepath('Guard'), offer).report.verdict]).toEqual(['Won by 6', 'Resisted']);
  });

  test('between the two systems nothing is judged or rolled', () => {
    const plan = planLanding(telepath('Dara'), { offer: staff(null, { main: 2, damage: 4 }).offer });
    expect(plan).toMatchObject({ isForeign: true, judged: null, roll: null, summary: '2 injury' });
  });
});

describe('Apply', () => {
  const { offer } = use(master(), 'Kindle', { dice: { effect: 15 } }).report;

  test('tells the attacker the save that was rolled, and what landed', () => {
    const results = [landedResult(land(psionist('Foe'), offer, {}, 20))];
    const { report } = run(master(), { type: 'landed', cause: 'Kindle', results });
    expect(report).toMatchObject({
      verdict: 'Saved for half',
      rolls: [{ label: expect.stringMatching(/^Foe’s Reflex save/), natural: 20 }],
      events: [{ text: 'Foe: Saved for half, 7 damage.' }],
    });
  });

  test('a save may negate, and the GM may change the amount', () => {
    const negated = { ...offer, save: { ...offer.save, negates: true } };
    expect(hp(land(psionist('Foe'), negated, {}, 20).character)).toBe(29);
    expect(hp(land(psionist('Foe'), offer, { amounts: [4] }, 1).character)).toBe(25);
  });
});

describe('typed dice', () => {
  test.each([5, null])(
    'the damage box is one roll of the dice on a critical hit too, against AC %s',
    (dc) => {
      const { offer } = staff(dc, { main: 20, confirm: 15, damage: 6, critical: 1 });
      expect([offer.damage.amount, offer.critical.amount]).toEqual([5, 5]);
      expect(() => staff(dc, { main: 20, confirm: 15, damage: 7 })).toThrow(
        /1d6 gives a whole number from 1 to 6/,
      );
    },
  );

  test('a sum comes to the damage that is dealt, and a critical hit is told', () => {
    expect(staff(5, { main: 10, damage: 1 }).rolls[1]).toMatchObject({ total: 1, outcome: '1 damage' });
    const { rolls, events } = staff(5, { main: 20, confirm: 15, damage: 2, critical: 4 });
    expect(rolls.slice(2).map((roll) => [rollSum(roll), roll.outcome])).toEqual([
      ['2 − 1 = 1', '1 damage'],
      ['4 − 1 = 3', '3 more, for 4 in all'],
    ]);
    expect(events.map(({ text }) => text)).toContain('Critical hit with Quarterstaff.');
  });
});
