import { describe, expect, test } from 'vitest';
import { readAlternatives, readAttacks } from '~/formats/statblock/fields/attacks';
import { readGear } from '~/formats/statblock/fields/gear';
import { readSkills } from '~/formats/statblock/fields/skills';

describe('a line of skills', () => {
  test('gives each its bonus and key ability', () => {
    expect(
      readSkills('Spot +9*, listen 7; Hide –2 Knowledge (law, war) +3, Juggling +1 [Dex].').rows,
    ).toEqual([
      { name: 'Spot', bonus: 9, ability: 'wis' },
      { name: 'Listen', bonus: 7, ability: 'wis' },
      { name: 'Hide', bonus: -2, ability: 'dex' },
      { name: 'Knowledge (law)', bonus: 3, ability: 'int' },
      { name: 'Knowledge (war)', bonus: 3, ability: 'int' },
      { name: 'Juggling', bonus: 1, ability: 'dex' },
    ]);
  });

  test('hands back what is no skill', () => {
    expect(readSkills('Spot, Swim +4 or +6, Climb +2 (+6 on ice), Ride +5000')).toMatchObject({
      rows: [{ name: 'Climb', bonus: 2 }],
      asides: [{ words: '+6 on ice' }],
      unread: ['Spot', 'Swim +4 or +6', 'Ride +5000'],
    });
  });
});

describe('a line of attacks', () => {
  const SWORD = {
    name: 'Longsword',
    bonus: 8,
    further: [3],
    ability: 'str',
    damage: '1d8+3',
    threat: 19,
    multiplier: 2,
  };

  test.each([
    'longsword +8/+3 (1d8+3/19–20)',
    'Longsword +8/+3 melee (1d8 + 3/19-20/×2)',
    'longsword +8/+3 (1d8+3, 19-20/x2) melee',
    '+8/+3 melee (1d8+3/crit 19–20, longsword)',
    'Melee longsword +8/+3 (1d8+3/19–20)',
    'Longsword: +8/+3, 1d8+3, 19-20',
    'longsword +8/+3 to hit for 1d8+3 damage 19-20/x2',
  ])('reads “%s”', (text) => {
    expect(readAttacks(text)).toEqual({ rows: [SWORD], unread: [] });
  });

  test.each([
    ['touch +7 (attach)', { name: 'Touch', bonus: 7, damage: 'attach', touch: true }],
    [
      '+1 flail +6 (1d8+3/x3 plus 1d6 fire)',
      { name: '+1 flail', bonus: 6, multiplier: 3, damage: '1d8+3 plus 1d6 fire' },
    ],
    ['longbow (+2 Str bonus) +5 (1d8+2)', { name: 'Longbow (+2 Str bonus)', ranged: true, ability: 'dex' }],
    ['2 hooves –1 (1d4–1)', { name: 'Hoof', count: 2, bonus: -1, damage: '1d4-1' }],
    ['swarm (2d6)', { name: 'Swarm', automatic: true, damage: '2d6' }],
    ['glare +4 ranged touch (1d6 cold)', { touch: true, ranged: true }],
  ])('reads “%s”', (text, row) => {
    expect(readAttacks(text)).toMatchObject({ rows: [row], unread: [] });
  });

  test('tells attacks made together from alternatives', () => {
    const { rows } = readAlternatives(
      '2 claws +9 (1d6), bite +4 (1d8) and tail +4 (1d4) or club +9 (1d10), sling +2 (1d4)',
    );
    expect(rows.map((group) => group.map(({ name }) => name))).toEqual([
      ['Claw', 'Bite', 'Tail'],
      ['Club'],
      ['Sling'],
    ]);
    expect(
      readAttacks('claw +9 (1d6) and bite +4 (1d8) or club +9 (1d10)', 3).rows.map(({ inFull }) => inFull),
    ).toEqual([[3], [3], undefined]);
  });

  test.each(['longsword (1d8)', 'staff +4 (1d6+2/1d6+1)', 'bite +4 (1d)x', '40 stings +1 (1)'])(
    'hands back part of “%s”',
    (text) => {
      expect(readAttacks(text).unread).toHaveLength(1);
    },
  );
});

test('a line of gear has counts, weights, charges and coins', () => {
  expect(
    readGear(
      '3 torches, rope (10 lb), potion ×2, wand (12 charges), 50 ft. of chain, bow (+2 Str), 1,200 gp',
    ),
  ).toMatchObject({
    rows: [
      { name: 'Torches', quantity: 3 },
      { name: 'Rope', weight: 10 },
      { name: 'Potion', quantity: 2 },
      { name: 'Wand', uses: { left: 12, most: 12 } },
      { name: '50 ft. of chain', quantity: 1 },
      { name: 'Bow (+2 Str)' },
    ],
    money: { gp: 1200 },
    unread: [],
  });
});

test('each hand gets the damage that is printed for it', () => {
  const rows = (text) =>
    readAttacks(text).rows.map(({ name, count, damage, threat }) => [name, count, damage, threat]);
  expect(rows('2 sickles +3 melee (1d6+2/19–20, 1d6+1/19–20)')).toEqual([
    ['Sickle', undefined, '1d6+2', 19],
    ['Sickle (off hand)', undefined, '1d6+1', 19],
  ]);
  expect(rows('4 hooks +5 melee (1d4+2, 1d4+1)')).toEqual([
    ['Hook', undefined, '1d4+2', 20],
    ['Hook (off hand)', 3, '1d4+1', 20],
  ]);
});

test('a multiplier in a symbol font, and dice that come only on a critical hit, are read', () => {
  expect(readAttacks('pick +4 melee (1d8+3/\uF0D74)').rows).toMatchObject([
    { damage: '1d8+3', multiplier: 4 },
  ]);
  expect(readAttacks('saw +9 (2d6+2/19-20(plus 1d6 on critical)) melee').rows).toMatchObject([
    { damage: '2d6+2 plus 1d6 on critical', threat: 19 },
  ]);
});
