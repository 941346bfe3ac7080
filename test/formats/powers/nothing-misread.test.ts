import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDice, writeDice } from '~/formats/powers/dice-cell';
import { effectLine } from '~/rules/d20/sheet/words';
import { readingOf } from '../files';

const listedIn = async (text) => (await readingOf('Pasted text', text)).draft.listed;
const withDice = async (cell) =>
  (await listedIn(`Name\tDiscipline\tRank\tDrain\tDice\nBolt\tESP\t1\t1\t${cell}`))[0];

describe('effect dice', () => {
  test.each([
    ['1d6 fire', '1d6 fire'],
    ['1d6 non-lethal damage', '1d6 non-lethal damage'],
    ['1d6 fire per Rank', '1d6 per Rank fire'],
    ['1d6 damage per 2 Ranks', '1d6 per 2 Ranks damage'],
    ['1d6 per two ranks of damage', '1d6 per 2 Ranks of damage'],
    ['1d6 for every other Rank', '1d6 per 2 Ranks'],
    ['1d6 cold/level', '1d6 per Rank cold'],
    ['1d6 (per Rank)', '1d6 per Rank'],
    ['1d6 x Ranks', '1d6 per Rank'],
    ['1d6×Ranks damage', '1d6 per Rank damage'],
    ['(Ranks)d8 healing', '1d8 per Rank healing'],
    ['1d4 plus Ranks', '1d4 + Ranks'],
    ['1d8 healing + 1 per Rank', '1d8 + Ranks healing'],
    ['2d6 fire + 3', '2d6 + 3 fire'],
    ['1d6 per Rank minus 1', '1d6 per Rank − 1'],
    ['1d6: fire per Rank', '1d6 per Rank fire'],
    ['1d6: damage per round', '1d6 damage per round'],
  ])('“%s” are %s', async (cell, words) => {
    expect(effectLine((await withDice(cell)).power.effect)).toBe(words);
  });

  test.each([
    '1d6 fire per round',
    '1d6 per Rank, max 10d6',
    '1d6 fire and 1d6 cold',
    '1d6 + half Ranks',
    '1d6 + Ranks/2',
    '1d6 + 2 per Rank',
    '1d6 + Ranks x 2',
    '1d6 plus Int modifier',
    '1d6 + 2 fire per Rank',
    '1d6+1/level + 1/level',
    '1d6 x 2',
    '1d6.5',
  ])('“%s” are asked about', async (cell) => {
    expect(await withDice(cell)).toMatchObject({ power: null, asked: ['effect'] });
  });

  test('read back as they were written, whatever their label', () => {
    const words = fc.constantFrom('fire', 'per', 'Rank', '+', '3', ':', '“', '”', '1d6', 'plus');
    const dice = fc.record({
      label: fc.array(words, { maxLength: 4 }).map((all) => all.join(' ')),
      count: fc.integer({ min: 1, max: 100 }),
      sides: fc.integer({ min: 2, max: 100 }),
      perRanks: fc.option(fc.integer({ min: 1, max: 20 })),
      plusRanks: fc.boolean(),
    });
    fc.assert(fc.property(dice, (given) => void expect(readDice(writeDice(given))).toEqual(given)));
  });
});

describe('a stat line', () => {
  test.each(['1, Cost 3', '1, Drain cost 3', '1\nCost: 3', '1 (cost 3)'])(
    'has Drain 3 in “Psychokinesis %s”',
    async (rest) => {
      expect(await listedIn(`Shove\nPsychokinesis ${rest}\nYou shove.`)).toMatchObject([
        { power: { drain: 3, description: 'You shove.' } },
      ]);
    },
  );

  test.each(['3 points', 'PP 3', '3', 'Costs 3'])('is not taken as granted with “%s”', async (part) => {
    expect(await listedIn(`Shove\nPsychokinesis 1, ${part}\nYou shove.`)).toMatchObject([
      { power: null, asked: ['drain'] },
    ]);
  });

  test('takes “Sustained” as a spreadsheet does', async () => {
    expect((await listedIn('Lift\nPsychokinesis 1, Drain 1, Sustained'))[0].power.maintained).toBe(true);
  });
});

test('a Markdown table loses its marks', async () => {
  const [{ power }] = await listedIn(
    [
      '| **Name** | Discipline | Rank | Drain | Dice | Notes |',
      '|---|---|--:|--:|---|---|',
      '| **[Far *Call*](https://example.com/far)** | _Telepathy_ | **3** | `2` | 1d6 \\* Ranks | Near \\| far |',
    ].join('\n'),
  );
  expect(power).toMatchObject({
    name: 'Far Call',
    discipline: 'Telepathy',
    rank: 3,
    drain: 2,
    effect: { perRanks: 1 },
    description: 'Near | far',
  });
});

test('a Markdown rule of single dashes is no power', async () => {
  const listed = await listedIn('|Name|Discipline|Rank|Drain|\n|-|:-:|-|-|\n|Bolt|ESP|1|1|');
  expect(listed.map(({ cells }) => cells.name)).toEqual(['Bolt']);
});

test('a column called Effect gives dice where a cell holds nothing else', async () => {
  const listed = await listedIn(
    'Name,Discipline,Rank,Drain,Effect\nBolt,ESP,1,1,1d6 fire per Rank\nPeek,ESP,1,1,You see 1d4 rooms ahead',
  );
  expect(listed.map(({ cells }) => [cells.effect, cells.description])).toEqual([
    ['1d6 fire per Rank', '1d6 fire per Rank'],
    [undefined, 'You see 1d4 rooms ahead'],
  ]);
});
