import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { stockChanges } from '~/content/stock-traits';
import { readD20Attacks, readD20Skills } from '~/formats/lines/d20';
import { readGurpsAttacks, readGurpsSkills, readGurpsTraits } from '~/formats/lines/gurps';
import { asOneLine } from '~/formats/lines/line';
import { GurpsAttack, GurpsTrait, OtherSkill } from '~/rules/gurps/schema';

const DX_A = { attribute: 'dx', difficulty: 'average' };

test.each([
  ['Stealth-12', { name: 'Stealth', level: 12, ...DX_A }],
  ['Stealth – 12', { name: 'Stealth', level: 12, ...DX_A }],
  ['stealth 12', { name: 'stealth', level: 12, ...DX_A }],
  ['Fast-Talk', { name: 'Fast-Talk', attribute: 'iq', difficulty: 'average' }],
  [
    'Guns/TL8 (Pistol)-13 [4]',
    { name: 'Guns/TL8 (Pistol)', level: 13, points: 4, attribute: 'dx', difficulty: 'easy' },
  ],
  ['Climbing (A) DX+1 [4]-13', { name: 'Climbing', level: 13, points: 4, ...DX_A }],
  [
    'Falconry (A) IQ-1 [1]-9',
    { name: 'Falconry', level: 9, points: 1, attribute: 'iq', difficulty: 'average' },
  ],
  ['Alchemy (VH) IQ-2 [2]', { name: 'Alchemy', points: 2, attribute: 'iq', difficulty: 'veryHard' }],
  ['Falconry IQ/A [2]', { name: 'Falconry', points: 2, attribute: 'iq', difficulty: 'average' }],
  ['Falconry-11', { name: 'Falconry', level: 11 }],
])('the GURPS skill %s', (text, row) => {
  expect(readGurpsSkills(text)).toEqual({ rows: [row], unread: [] });
});

test.each([
  [
    'high pain threshold [10]',
    { name: 'High Pain Threshold', points: 10, changes: stockChanges('gurps', 'High Pain Threshold') },
  ],
  [
    'Hard to Kill 2',
    { name: 'Hard to Kill', level: 2, points: 4, changes: stockChanges('gurps', 'Hard to Kill', 2) },
  ],
  ['Bad Temper (12) [−10]', { name: 'Bad Temper', selfControl: 12, points: -10 }],
  [
    'Vulnerability (Silver ×3) [-30]',
    { points: -30, changes: stockChanges('gurps', 'Vulnerability', 3, 'Silver') },
  ],
  ['Status 2 [10]', { name: 'Status', level: 2, points: 10 }],
])('the GURPS trait %s', (text, row) => {
  expect(readGurpsTraits(text)).toMatchObject({ rows: [row], unread: [] });
});

test.each([
  'Damage Resistance (Limited, Fire) 5',
  'Damage Resistance 5 (Limited, Fire)',
  'Vulnerability [-20]',
])('no change is guessed for %s', (text) => {
  expect(readGurpsTraits(text).rows.map(({ changes }) => changes)).toEqual([undefined]);
});

test('GURPS attacks, as sheets and bestiaries print them', () => {
  const { rows, unread } = readGurpsAttacks(
    'Broadsword-14 (2d+1 cut, Parry 10, reach 1); Bite (12): 1d-1 cut; Bow-13 (1d imp, Range 150/200); Knife; Axe-140',
    [{ id: 'k', name: 'knife' }],
  );
  expect(rows).toMatchObject([
    { name: 'Broadsword', level: 14, damage: '2d+1 cut', parry: 10, notes: 'reach 1', ranged: false },
    { name: 'Bite', level: 12, damage: '1d-1 cut' },
    { name: 'Bow', level: 13, ranged: true },
    { name: 'Knife', skillId: 'k' },
  ]);
  expect(unread).toEqual(['Axe-140']);
});

test('a d20 skill’s second bonus is a row, and a new full attack takes the next number', () => {
  expect(
    readD20Skills('Survival +5 (+7 following tracks)').rows.map(({ name, bonus }) => [name, bonus]),
  ).toEqual([
    ['Survival', 5],
    ['Survival (following tracks)', 7],
  ]);
  const { rows } = readD20Attacks('2 claws +9 (1d6+6) and bite +4 (1d6+3)', [{ inFull: [1] }]);
  expect(rows.map(({ inFull }) => inFull)).toEqual([[2], [2]]);
});

test.each([
  ['Fit\r\n• Luck\n\nBad Temper (12)\n', 'Fit; Luck; Bad Temper (12)'],
  ['Hide +4, Move\nSilently +4,\nSpot +2\nSwim +1', 'Hide +4, Move Silently +4, Spot +2; Swim +1'],
])('pasted lines %j become one', (text, line) => {
  expect(asOneLine(text)).toBe(line);
});

test('whatever is read can be stored', () => {
  const piece = fc.constantFrom(
    'Fit',
    'Hard to Kill',
    'Bow',
    ' ',
    '-',
    '12',
    '999',
    '(',
    ')',
    '[',
    ']',
    ',',
    ':',
    '1d cut',
    'Parry 9',
    '(A) DX',
    'x'.repeat(150),
  );
  const readers = [
    [readGurpsSkills, OtherSkill],
    [readGurpsTraits, GurpsTrait],
    [(text) => readGurpsAttacks(text, []), GurpsAttack],
  ];
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      for (const [read, schema] of readers)
        for (const row of read(pieces.join('')).rows) v.parse(v.partial(schema), row);
    }),
    { numRuns: 2_000 },
  );
});
