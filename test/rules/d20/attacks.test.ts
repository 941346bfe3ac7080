import { describe, expect, test } from 'vitest';
import { stockChanges } from '~/content/stock-traits';
import { formulaName } from '~/rules/common/dice/formula';
import { chance } from '~/rules/common/dice/odds';
import { by, only } from '~/rules/common/effects/effects';
import { attackDamageProblem, readAttackDamage } from '~/rules/d20/rolls/attack-damage';
import { hp, rules, run } from './commands';
import { plan, sample, withPlay, withSheet } from './psionist';

const attack = (name, bonus, damage, more = {}) => ({
  id: name,
  name,
  bonus,
  damage,
  ability: 'str',
  threat: 20,
  multiplier: 2,
  ...more,
});
const armed = (...attacks) => withSheet(sample(), { attacks });
const roll = (character, key, request, ...faces) =>
  run(character, { type: 'roll', key, ...request }, ...faces).report;
const land = (target, offer) => run(target, { type: 'land', offer });
const withTrait = (name, changes, character = sample()) =>
  withSheet(character, { traits: [{ id: 't', name, notes: '', changes }] });
const under = (name, character = sample()) =>
  run(character, { type: 'addEffect', effect: rules.commonEffects.find((one) => one.name === name) })
    .character;

test.each([
  ['1d6+1 plus paralysis', '1d6 + 1', [], 'paralysis'],
  ['1d6+1 plus 1d6 fire', '1d6 + 1', ['1d6 fire'], ''],
  ['1d8+3+2d6', '1d8 + 3', ['2d6'], ''],
  ['2d6 + Poison', '2d6', [], 'Poison'],
  ['1d4 plus 1d4 Str and 2d6 cold damage', '1d4', ['2d6 cold'], '1d4 Str'],
  ['attach', null, [], 'attach'],
  ['1', '1', [], ''],
])('damage as it is printed: %s', (text, main, extra, rider) => {
  const read = readAttackDamage(text);
  expect([read.main && formulaName(read.main), read.extra.map(formulaName), read.rider]).toEqual([
    main,
    extra,
    rider,
  ]);
  expect(attackDamageProblem(text)).toBeNull();
});

test('dice that cannot be rolled are refused, and not taken for a rider', () => {
  expect(attackDamageProblem('1d0 plus poison')).toMatch(/A die has/);
});

test('a critical hit multiplies no extra dice, and the rider is told', () => {
  const flaming = armed(attack('Sword', 5, '1d8+2 plus 1d6 fire plus paralysis'));
  const { offer } = roll(flaming, 'attack:Sword', {
    dice: { main: 20, confirm: 15, damage: 3, critical: 4, 'extra 0': 6 },
  });
  expect(land(sample(), offer).report.landed).toBe('17 damage and paralysis');
  expect(hp(land(withTrait('Undead', stockChanges('d20', 'Undead')), offer).character)).toBe(18);
});

test('a touch attack meets touch AC, and Prone tells melee from ranged', () => {
  const offerOf = (more, main) =>
    roll(armed(attack('Hit', 0, '1', more)), 'attack:Hit', { dice: { main } }).offer;
  const verdict = (target, offer) => land(target, offer).report.verdict;
  expect([{ touch: true }, {}].map((more) => verdict(sample(), offerOf(more, 11)))).toEqual(['Hit', 'Miss']);
  expect([{}, { ranged: true }].map((more) => verdict(under('Prone'), offerOf(more, 13)))).toEqual([
    'Hit',
    'Miss',
  ]);
});

describe('a full attack', () => {
  const troll = armed(
    attack('Claw', 9, '1d6+6', { count: 2, inFull: [1] }),
    attack('Bite', 4, '1d6+3', { inFull: [1] }),
    attack('Club', 8, '1d8', { further: [3] }),
  );

  test('is listed for each that the sheet has, with several bonuses as printed', () => {
    const listed = rules.rolls(troll).filter(({ group }) => group === 'attacks');
    expect(listed.map(({ name, figure }) => `${name} ${figure}`.trim())).toEqual([
      'Full attack',
      'Full attack 2',
      'Claw +9',
      'Bite +4',
      'Club +8/+3',
    ]);
    expect(rules.planRoll(troll, { key: 'attack:Club', swing: 1 }).sum.total).toBe(3);
  });

  test('rolls each attack against its own target, with real dice for any', () => {
    const report = roll(
      troll,
      'full:1',
      { dcs: [13, 20, 13], dice: { '0 main': 4, '0 damage': 2, '2 main': 1 } },
      10,
      5,
    );
    expect([
      report.verdict,
      report.offers.map(({ swing, hitsAc, damage }) => [swing, hitsAc, damage.amount]),
    ]).toEqual([
      '1 of 3 hit',
      [
        [0, 13, 8],
        [1, 19, 11],
      ],
    ]);
    expect(chance(rules.planRoll(troll, { key: 'full:1', dcs: [20, 20, 20] }).odds)).toBeCloseTo(
      1 - 0.5 * 0.5 * 0.75,
    );
  });

  test('costs the disabled one hit point, and is refused past its limit', () => {
    expect(hp(run(withPlay(troll, { damage: 29 }), { type: 'roll', key: 'full:1' }, 1, 1, 1).character)).toBe(
      -1,
    );
    const hydra = armed(attack('Bite', 1, '1', { count: 20, further: [0, 0] }));
    expect(rules.planRoll(hydra, { key: 'full:attack:Bite' }).refusal).toMatch(/at most 50 rolls/);
  });
});

describe('traits and conditions in rolls', () => {
  test('a situational change counts only once it is tapped, and the sum names it', () => {
    const dwarf = withTrait('Hardy', [only('against poison', by(2, 'save'))]);
    const { sum, situational } = rules.planRoll(dwarf, { key: 'save:fortitude' });
    expect([sum.total, situational]).toEqual([6, [{ label: 'Hardy (against poison)', value: 2 }]]);
    expect(
      rules.planRoll(dwarf, { key: 'save:fortitude', situations: [situational[0].label] }).sum.parts.at(-1),
    ).toEqual(situational[0]);
  });

  test('Shaken, Hurl at 60 ft against AC 15 is d20 + 2, needing 14', () => {
    const { check } = plan(under('Shaken'), 'Hurl', { distance: 60, dc: 15 });
    expect([check.bonus.total, check.needs, chance(check.odds)]).toEqual([2, 14, 0.35]);
  });

  test('the dazed are warned of every action and refused none, and save freely', () => {
    const dazed = under('Dazed');
    expect(rules.planRoll(dazed, { key: 'attack:quarterstaff' })).toMatchObject({
      warning: 'Dazed: cannot act.',
      refusal: null,
    });
    expect(plan(dazed, 'Hurl')).toMatchObject({ warnings: ['Dazed: cannot act.'], refusal: null });
    expect(rules.planRoll(dazed, { key: 'save:will' }).warning).toBeNull();
  });

  test('Sickened lowers weapon damage, and Paralysed takes a power’s components', () => {
    expect(rules.planRoll(under('Sickened'), { key: 'attack:crossbow' }).damage).toBe('1d8 − 2');
    expect(plan(under('Paralysed'), 'Hurl').check.bonus.total).toBe(2);
  });

  test('acting warns that it ends a sitting', () => {
    const sitting = run(sample(), { type: 'startTimer', length: 3_600, speed: 1 }).character;
    expect(plan(sitting, 'Hurl').warnings).toEqual(['This ends the meditation sitting.']);
  });
});
