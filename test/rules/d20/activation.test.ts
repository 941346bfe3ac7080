import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chance } from '~/rules/common/dice/odds';
import { holding, readings } from '~/rules/d20/play/status';
import { activate, decide } from '~/rules/d20/psi/activation';
import { planActivation } from '~/rules/d20/psi/activation-plan';
import { release } from '~/rules/d20/psi/release';
import {
  anyPsionist,
  holds,
  master,
  pass,
  plan,
  powerNamed,
  sample,
  texts,
  use,
  warded,
  withPlay,
} from './psionist';

describe('the roll', () => {
  test('is itemised, with pinned and one-off modifiers for that roll only', () => {
    const pinned = [
      { label: 'Bless', value: 1, roll: 'main' },
      { label: 'Calm', value: 2, roll: 'concentration' },
    ];
    const request = {
      distance: 30,
      missing: ['somatic', 'verbal'],
      modifiers: [{ label: 'Fog', value: -2, roll: 'main' }],
    };
    const { parts } = plan(withPlay(warded(), { pinned }), 'Hurl', request).check.bonus;
    expect(parts.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Psychokinesis Ranks 3',
      'Intelligence 3',
      'Bless 1',
      'Fog -2',
      '1 range increment -1',
      'No somatic component -4',
      'Strain -4',
    ]);
  });

  test('has automatic naturals against AC only', () => {
    expect(use(sample(), 'Hurl', { dc: 99 }, 20, 1).report.tone).toBe('success');
    expect(use(sample(), 'Hurl', { dc: 0 }, 1).report.tone).toBe('failure');
    expect(use(sample(), 'Thought Thread', { dc: 99 }, 20).report.tone).toBe('failure');
    expect(use(sample(), 'Thought Thread', { dc: 0 }, 1).report.tone).toBe('success');
  });

  test('takes typed dice, and refuses a face that the die lacks', () => {
    const { rolls } = use(sample(), 'Hurl', { dc: 15, dice: { main: 14, effect: 5 } }).report;
    expect(rolls.map(({ total, outcome }) => [total, outcome])).toEqual([
      [20, 'Hit'],
      [8, '8 damage'],
    ]);
    expect(() => use(sample(), 'Hurl', { dice: { main: 21 } })).toThrow('from 1 to 20');
  });

  test('is opposed by a typed total or by a rolled bonus', () => {
    expect(use(master(), 'Heave', { dc: 18 }, 5).report.tone).toBe('failure');
    const { rolls, tone } = use(master(), 'Heave', { opponentBonus: 4 }, 5, 13).report;
    expect([tone, rolls[0].total, rolls[0].target, rolls[1].total]).toEqual(['success', 18, 17, 17]);
  });

  test('may be a 10 or 20 only where the power allows', () => {
    expect(use(master(), 'Dowse', { take: 10 }).report.rolls[0]).toMatchObject({
      total: 22,
      tone: 'success',
    });
    expect(() => use(master(), 'Hurl', { take: 10 })).toThrow('does not allow');
  });

  test('is made for an optional power only when the player asks', () => {
    expect(use(master(), 'Handprint').report.rolls).toEqual([]);
    expect(use(master(), 'Handprint', { against: 'dc', dc: 30 }, 2).report.tone).toBe('failure');
  });

  test('grows effect dice with Ranks', () => {
    expect(plan(master(), 'Kindle').effect.dice).toEqual({ count: 5, sides: 6 });
  });
});

describe('rulings', () => {
  test('2 spares each exact multiple of the increment', () => {
    const at = (rulings) =>
      [0, 24, 25, 26, 50, 250].map(
        (distance) => plan(sample(rulings), 'Hurl', { distance }).check.bonus.total,
      );
    expect(at({})).toEqual([6, 6, 5, 5, 4, -4]);
    expect(at({ exactIncrementIsFree: true })).toEqual([6, 6, 6, 5, 5, -3]);
  });

  test('3 keeps Strain out of save DCs', () => {
    expect(plan(warded({ strainLowersSaveDc: false }), 'Daze').saveDc.total).toBe(12);
  });

  test.each([
    [true, 3],
    [false, 0],
  ])('4 set to %s makes a disrupted Daze cost %i', (failureCostsDrain, drain) => {
    const outcome = use(sample({ failureCostsDrain }), 'Daze', { distraction: { kind: 'grappled' } }, 5);
    expect([outcome.report.rolls[0].outcome, outcome.character.play.drain]).toEqual(['Disrupted', drain]);
  });
});

describe('cost', () => {
  test('is adjusted before Strain is worked out, and never below 0', () => {
    const adjusted = (drainAdjustment) =>
      readings(use(sample(), 'Force Ward', { drainAdjustment }).character);
    expect(adjusted(1)).toMatchObject({ drain: 3, strain: 6 });
    expect(adjusted(-5)).toMatchObject({ drain: 0, strain: 1 });
  });

  test('starts no Strain on a failure', () => {
    expect(holding(use(sample(), 'Thought Thread', {}, 2).character)).toEqual([]);
  });

  test('is nothing for a granted or maintained power, whose own Strain counts against it', () => {
    const held = use(sample(), 'Far Hand').character;
    const applied = use(held, 'Far Hand', { apply: true, dc: 10 }, 6);
    expect([applied.report.rolls[0].total, applied.character.play]).toEqual([11, held.play]);
    expect(use(sample(), 'Mood Sense', { dc: 10 }, 9).character.play).toEqual(sample().play);
  });

  test('can overload, and the power still takes effect', () => {
    const outcome = use(withPlay(warded(), { drain: 8 }), 'Hurl', { dc: 5 }, 10, 4);
    expect(outcome.report.rolls[1].outcome).toBe('7 damage');
    expect(texts(outcome)).toEqual([
      'Activated: +1 Drain.',
      'Passed out, 1 over Threshold.',
      'Force Ward ended.',
    ]);
    expect(() => use(outcome.character, 'Mood Sense')).toThrow('has passed out');
  });

  test('leaves its Drain behind on release', () => {
    const character = warded();
    expect(readings(release(character, character.play.maintained[0].id).character)).toMatchObject({
      drain: 2,
      strain: 0,
    });
  });
});

test('a power is maintained once, unless it says otherwise', () => {
  expect(() => use(warded(), 'Force Ward')).toThrow('already being maintained');
  const twice = ['Door', 'Well'].reduce((c, subject) => use(c, 'Waymark', { subject }).character, master());
  expect(twice.play.maintained.map(({ id, subject }) => [id, subject])).toEqual([
    ['held-1', 'Door'],
    ['held-2', 'Well'],
  ]);
});

test('too few Ranks, applying what is not held and unreadable numbers are refused', () => {
  const novice = sample();
  novice.sheet.disciplines.find(({ name }) => name === 'Telepathy').ranks = 1;
  expect(plan(novice, 'Daze').refusal).toBe('Daze needs 2 Ranks in Telepathy.');
  expect(plan(novice, 'Far Hand', { apply: true }).refusal).toBe('Far Hand is not being maintained.');
  expect(plan(novice, 'Hurl', { distance: Number.NaN }).refusal).toMatch(/^Distance must be a whole number/);
});

test('every threatening foe but the target attacks, unless the psionist acts defensively', () => {
  const threats = [
    { name: 'Ogre', isTarget: true },
    { name: 'Goblin', isTarget: false },
  ];
  expect(plan(sample(), 'Daze', { threats }).attackers).toEqual(['Goblin']);
  expect(plan(sample(), 'Daze', { threats, distraction: { kind: 'defensive' } }).attackers).toEqual([]);
});

test("a roll with no DC waits for the player's word only until something else happens", () => {
  const { character, report } = use(sample(), 'Hurl', {}, 9, 2);
  expect(report.rolls[0]).toMatchObject({ total: 15, target: null });
  expect(decide(character, true).character.play).toMatchObject({ drain: 1, undecided: null });
  expect(() => decide(pass(character, 1), false)).toThrow('No roll is waiting');
});

const FACES = Array.from({ length: 20 }, (_, i) => i + 1);
const maybe = (value) => fc.option(value, { nil: undefined });
const anyRequest = fc.record({
  name: fc.constantFrom('Hurl', 'Heave', 'Iron Grip', 'Dowse', 'Thought Thread', 'Daze', 'Headcount'),
  distance: fc.integer({ min: 0, max: 100 }),
  dc: maybe(fc.integer({ min: 0, max: 35 })),
  opponentBonus: fc.integer({ min: -5, max: 20 }),
  familiarity: fc.constantFrom(-15, 0, 10),
  missing: fc.subarray(['verbal', 'somatic', 'other']),
  drainAdjustment: fc.integer({ min: -2, max: 3 }),
  distraction: maybe(
    fc.record({ kind: fc.constant('continuousDamage'), amount: fc.integer({ min: 0, max: 40 }) }),
  ),
});

test('previewed odds and warnings agree with a count over all dice', () => {
  holds(
    fc.property(anyPsionist, anyRequest, (character, { name, ...rest }) => {
      const rolledOpponent = powerNamed(character, name).against === 'opposed' && rest.dc === undefined;
      // Two d20s at most, to keep the count quick.
      const request = {
        ...rest,
        powerId: powerNamed(character, name).id,
        distraction: rolledOpponent ? null : rest.distraction,
      };
      const { refusal, odds, passesOut } = planActivation(character, request);
      fc.pre(!refusal && odds !== null);
      let worked = 0;
      for (const main of FACES) {
        for (const other of FACES) {
          const dice = { main, opponent: other, concentration: other };
          const outcome = activate(character, { ...request, dice }, () => 1);
          const works = outcome.report.rolls.every((roll) => roll.tone !== 'failure');
          if (works) worked++;
          const warned = passesOut === 'eitherWay' || (passesOut === 'ifItWorks' && works);
          if (warned !== !!outcome.character.play.passedOut) throw new Error(`Warned ${passesOut}`);
        }
      }
      expect(worked / 400).toBeCloseTo(chance(odds), 12);
    }),
    40,
  );
}, 60_000);

test('saying that it failed leaves the same state as failing the roll', () => {
  holds(
    fc.property(anyPsionist, fc.constantFrom('Heave', 'Iron Grip', 'Headcount'), (character, name) => {
      fc.pre(!plan(character, name).refusal);
      const undecided = use(character, name, { dice: { main: 5, effect: 2 } }).character;
      expect(decide(undecided, false).character.play).toEqual(
        use(character, name, { dc: 999 }, 5).character.play,
      );
    }),
  );
});

test('a power with no roll is not called maintained when it makes its user pass out', () => {
  const verdictAt = (drain) => use(withPlay(sample(), { drain }), 'Force Ward').report.verdict;
  expect([verdictAt(6), verdictAt(7)]).toEqual(['Maintained', 'Passed out']);
});
