import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { diceRange, formulaName, repeatFormula, rollFormula } from '~/rules/common/dice/formula';
import {
  damageProblem,
  formulaProblem,
  leadingFormula,
  parseFormula,
} from '~/rules/common/dice/parse-formula';
import { Roll } from '~/rules/common/report';
import { rollParts } from '~/rules/common/rolls/roll-words';
import { loaded } from '../../dice';

function formulaRange({ dice, bonus }) {
  const [least, most] = diceRange(dice);
  return { least: least + bonus, most: most + bonus };
}

describe('reading a formula', () => {
  test.each([
    ['1d8+2d6+3', '1d8 + 2d6 + 3', 6, 23],
    ['D20+5+D6', 'd20 + 1d6 + 5', 7, 31],
    ['3d6 - 1 + 2', '3d6 + 1', 4, 19],
    ['6dx2', '6d×2', 12, 72],
    ['6d×2', '6d×2', 12, 72],
    ['4d6kh3', '4d6kh3', 3, 18],
    ['2d20kl', '2d20kl1', 1, 20],
    ['1d+2 cut', '1d+2 cut', 3, 8],
    ['2d(2) burn', '2d(2) burn', 2, 12],
    ['1d+1(0.5) imp', '1d+1(0.5) imp', 2, 7],
    ['2d−1', '2d−1', 1, 11],
    ['d%', '1d100', 1, 100],
    ['4 d 7 - 0', '4d7', 4, 28],
    ['d20-d4', 'd20 − 1d4', -3, 19],
    ['2d+1x3', '2d×3+3', 9, 39],
    ['(1d8 + 2) * 2', '1d8×2 + 4', 6, 20],
    ['2d6 Fire', '2d6 fire', 2, 12],
    ['1(2) cr', '1(2) cr', 1, 1],
  ])('%s', (text, name, least, most) => {
    expect(formulaName(parseFormula(text))).toBe(name);
    expect(formulaRange(parseFormula(text))).toEqual({ least, most });
  });

  test.each([
    ['3d(2) pi-', 'pi-', 2],
    ['3d pi++', 'pi++', 1],
    ['1d Large piercing', 'pi+', 1],
    ['6dx2 cr ex', 'cr', 1],
    ['2d6 fire', null, 1],
  ])('the type and divisor of %s', (text, type, divisor) => {
    expect(parseFormula(text)).toMatchObject({ type, divisor });
  });

  test.each([
    ['', 'Write dice such as 3d6, or a whole number.'],
    ['d', 'see “d”, at character 1.'],
    ['2d6 +', 'Add dice or a whole number, after “2d6 +”.'],
    ['2d6 + q', 'see “q”, at character 7.'],
    ['2d6 banana', 'see “banana”, at character 5.'],
    ['1d6+1.5', 'see “1.5”, at character 5.'],
    ['(1d6', 'Close the bracket'],
    ['1d4+0d6', 'Roll 1 to 1000 dice: see “0d6”, at character 5.'],
    ['99999999999d6', '1 to 1000 dice'],
    ['600d6+600d6', '1 to 1000 dice in all'],
    ['2d0', '2 to 1000 sides'],
    ['2d6kh3', 'no more than you roll'],
    ['d6+1001', 'at most 1000'],
    ['2d(0)', 'armour divisor'],
    ['2dx0', 'Multiply by 1 to 1000'],
    ['1000d1000x2', 'A total stops at'],
    ['1+'.repeat(5000), 'at most 200 characters'],
  ])('refuses %.20s', (text, reason) => expect(formulaProblem(text)).toContain(reason));

  test.each([
    ['2d cr + Paralysis', '2d cr'],
    ['2d + Paralysis', '2d'],
    ['1d burn/point', '1d burn'],
    ['1d-2 per level pi', '1d−2'],
    ['2d 10 yards', '2d'],
    ['3', '3'],
    ['ST 10/strand', null],
    ['10 darts', null],
    ['', null],
  ])('the dice that lead “%s”', (text, name) => {
    const formula = leadingFormula(text);
    expect(formula && formulaName(formula)).toBe(name);
  });
});

test('GURPS damage may be or end in words, but its dice must be whole', () => {
  expect(['', 'Blinds', '2d cr + Paralysis', '1d+2'].map(damageProblem)).toEqual([null, null, null, null]);
  expect(damageProblem('1d+ cut')).toContain('see “cut”, at character 5');
});

describe('rolling a formula', () => {
  test.each([
    ['1d8+2d6+3', [8, 1, 2], 14],
    ['4d6kh3', [3, 1, 6, 4], 13],
    ['2d20kl1+5', [17, 4], 9],
    ['2dx2-1d4', [3, 4, 2], 12],
  ])('%s', (text, faces, total) => {
    expect(rollFormula(parseFormula(text), loaded(...faces))).toMatchObject({ faces, total });
  });

  test('dice that do not count are named', () => {
    const parts = (text, ...faces) => rollParts(rollFormula(parseFormula(text), loaded(...faces)));
    expect(parts('4d6kh3', 3, 1, 6, 1)).toBe('4d6kh3: 3, 1, 6, 1, dropping 1');
    expect(parts('2d20kl1', 17, 4)).toBe('2d20kl1: 17, 4, dropping 17');
    expect(parts('2d6', 2, 5)).toBe('2d6: 2, 5');
  });

  test('real dice are typed before the multiplier and the number', () => {
    expect(rollFormula(parseFormula('6dx2+1'), loaded(), 21)).toMatchObject({ faces: [], total: 43 });
    expect(() => rollFormula(parseFormula('6dx2'), loaded(), 42)).toThrow(
      '6d gives a whole number from 6 to 36',
    );
  });

  test('a repeat takes in the number, and keeps dice group by group', () => {
    expect(formulaName(repeatFormula(parseFormula('1d8+2'), 3))).toBe('3d8 + 6');
    expect(formulaName(repeatFormula(parseFormula('2d6kh1'), 2))).toBe('2d6kh1 + 2d6kh1');
  });
});

test('any text is refused, or reads back from its name and rolls within its range', () => {
  const piece = fc.constantFrom(
    ...'1 2 6 20 999 0 d d 3d6 2d d% + + - − x × kh kl ( ) (2) .5 cut pi+ fire'.split(' '),
    ' ',
  );
  const texts = fc.oneof(
    { weight: 9, arbitrary: fc.array(piece, { maxLength: 7 }).map((pieces) => `2d${pieces.join('')}`) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  );
  const property = fc.property(texts, fc.nat(), (text, seed) => {
    const leading = leadingFormula(text);
    if (formulaProblem(text)) return;
    const formula = parseFormula(text);
    expect(leading).toEqual(formula);
    expect(parseFormula(formulaName(formula))).toEqual(formula);
    const roll = v.parse(
      Roll,
      rollFormula(formula, (sides) => (seed % sides) + 1),
    );
    expect(roll.total).toBeGreaterThanOrEqual(formulaRange(formula).least);
    expect(roll.total).toBeLessThanOrEqual(formulaRange(formula).most);
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
});
