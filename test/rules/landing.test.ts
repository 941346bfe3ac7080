import { expect, test } from 'vitest';
import { checkCommand } from '~/rules/command';
import { chance } from '~/rules/common/dice/odds';
import { landedResult, planLanding } from '~/rules/landing';
import { hp, hurt, rules, run } from './d20/commands';
import { master, sample, texts, use, warded, withSheet } from './d20/psionist';

/** Sent as another tablet would send it. */
const land = (target, offer, request = {}, ...faces) =>
  run(
    target,
    checkCommand(target, JSON.parse(JSON.stringify({ type: 'land', offer, ...request }))),
    ...faces,
  );

test("one roll is judged against each target's own AC, and a power must beat it", () => {
  const { offer, verdict } = use(sample(), 'Hurl', {}, 10, 4).report;
  expect(verdict).toBe('Hits AC 15');
  const [hit, miss] = [land(sample(), offer), land(warded(), offer)];
  expect([hit.report.verdict, hp(hit.character), hit.report.title]).toEqual([
    'Hit',
    22,
    'Hurl from Sample Psionist',
  ]);
  expect([miss.report.verdict, miss.character]).toEqual(['Miss', warded()]);
  expect([sample(), warded()].map((target) => planLanding(target, { offer }).summary)).toEqual([
    '7 damage',
    'Miss',
  ]);
});

test("a threat is confirmed by each target's own AC", () => {
  const { offer } = run(sample(), { type: 'roll', key: 'attack:crossbow' }, 19, 11, 5, 6).report;
  const results = [sample(), warded(), withSheet(sample(), { ac: 23 })].map((target) => land(target, offer));
  expect(results.map(({ report, character }) => [report.verdict, hp(character)])).toEqual([
    ['Critical hit', 18],
    ['Hit', 24],
    ['Miss', 29],
  ]);
});

test('a failed save brings the effect, and a success avoids it', () => {
  const { offer } = use(sample(), 'Daze').report;
  const plan = planLanding(sample(), { offer });
  expect([plan.summary, plan.roll.name, chance(plan.roll.odds)]).toEqual([
    'Dazed for 1 round',
    'Will save, DC 12',
    0.75,
  ]);
  expect(rules.effects(land(sample(), offer, {}, 5).character)).toMatchObject([
    { name: 'Dazed', ends: '1 round left' },
  ]);
  expect(land(sample(), offer, { dice: { main: 6 } }).character.play.effects).toEqual([]);
  expect(land(sample(), offer, { roll: null }).character.play.effects).toHaveLength(1);
});

test('a save halves damage, rounded down', () => {
  const { offer } = use(master(), 'Kindle', { dice: { effect: 15 } }).report;
  expect([1, 20].map((face) => hp(land(sample(), offer, {}, face).character))).toEqual([14, 22]);
});

test('healing and subdual damage land as what they are', () => {
  const offerOf = (name) => use(master(), name, { dice: { effect: name === 'Knit' ? 2 : 9 } }).report.offer;
  expect(hp(land(hurt(sample(), 20), offerOf('Knit')).character)).toBe(21);
  expect(land(sample(), offerOf('Needle'), {}, 1).character.play).toMatchObject({ subdual: 9, damage: 0 });
});

test('a roll that the player judges a success still makes its offer', () => {
  const undecided = use(sample(), 'Hurl', {}, 2, 4).character;
  expect(hp(land(warded(), run(undecided, { type: 'decide', worked: true }).report.offer).character)).toBe(
    22,
  );
});

test("the attacker's journal records each target", () => {
  const results = [
    { target: 'Ann', verdict: 'Hit' },
    { target: 'Bo', verdict: 'Miss' },
  ];
  const outcome = run(sample(), { type: 'landed', cause: 'Hurl', results });
  expect([outcome.report.title, texts(outcome)]).toEqual(['Hurl on Ann and Bo', ['Ann: Hit.', 'Bo: Miss.']]);
});

test('whoever threatens, but for the target, is offered an attack of opportunity', () => {
  const threats = [
    { name: 'Ann', id: 'a', isTarget: true },
    { name: 'Bo', id: 'b', isTarget: false },
  ];
  expect(use(sample(), 'Daze', { threats }).report.provoked).toEqual([{ name: 'Bo', id: 'b' }]);
  expect(
    use(sample(), 'Daze', { threats, distraction: { kind: 'defensive' } }, 20).report.provoked,
  ).toBeUndefined();
});

test('landing a roll that had no AC settles whether it worked', () => {
  const { character, report } = use(sample({ failureCostsDrain: false }), 'Hurl', {}, 10, 4);
  const after = (...targets) => {
    const results = targets.map((target) => landedResult(land(target, report.offer)));
    return run(character, { type: 'landed', cause: 'Hurl', results }).character.play;
  };
  expect(after(warded())).toMatchObject({ drain: 0, undecided: null });
  expect(after(warded(), sample())).toMatchObject({ drain: 1, undecided: null });
});
