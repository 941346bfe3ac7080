import { DAMAGE_TYPE_NAMES, DAMAGE_TYPES } from '~/rules/common/body/damage-types';
import { Refusal, refuse, unlessRefused } from '~/rules/common/refusal';
import { FORMULA_LIMITS, type Formula, withinLimits } from './formula';

type Terms = Pick<Formula, 'dice' | 'bonus'>;

const SIGN = /\s*([-+])(?=\s*(?:[\d(]|d\s*[\d%]))/y;
const DICE = /\s*(?:(\d+) +d +(\d+)|(\d+) *d(\d+|%|(?![a-jl-wyz]))|d *(\d+|%))/y;
const KEEP = /\s*k([hl]?)(\d*)(?![a-wyz])/y;
const NUMBER = /\s*(\d+)(?![.,]?\d)/y;
const TIMES = /\s*[x×*]\s*(\d+)(?![.,]?\d)/y;
const DIVISOR = /\s*\(\s*(\d*\.?\d+)\s*\)/y;
const OTHER_KINDS = 'acid|bludgeoning|cold|electricity|ex|fire|force|psychic|slashing|sonic|subdual';
const KINDS = Object.entries(DAMAGE_TYPE_NAMES).flat().join('|').toLowerCase().replaceAll('+', '\\+');
const KIND = new RegExp(`\\s*(${KINDS}|${OTHER_KINDS})(?![-+a-z])`, 'y');

const multiplied = ({ dice, bonus }: Terms, by: number): Terms => ({
  dice: dice.map((term) => ({ ...term, times: term.times * by })),
  // Adding 0 turns −0 into 0.
  bonus: bonus * by + 0,
});

/** Reads as much of `text` as is a formula. `end` is where the reading stopped. */
function read(text: string): { formula: Formula; end: number } {
  // Each character maps to one, so that positions hold for the text as typed.
  const source = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/[−–]/g, '-');
  let at = 0;

  function take(pattern: RegExp): string[] | null {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function term(): Terms {
    const start = at;
    const dice = take(DICE);
    if (dice) {
      const count = Number(dice[1] ?? dice[3] ?? 1);
      const written = dice[2] ?? dice[4] ?? dice[5];
      const sides = written === '%' ? 100 : written ? Number(written) : null;
      const kept = take(KEEP);
      const keep = kept && ({ end: kept[1] === 'l' ? 'l' : 'h', count: Number(kept[2] || 1) } as const);
      const { dice: most, sides: largest } = FORMULA_LIMITS;
      if (count < 1 || count > most) refuseAt(text, start, `Roll 1 to ${most} dice`);
      if (sides !== null && (sides < 2 || sides > largest)) {
        refuseAt(text, start, `A die has 2 to ${largest} sides`);
      }
      if (keep && (keep.count < 1 || keep.count > count)) {
        refuseAt(text, start, 'Keep at least one die, and no more than you roll');
      }
      return { dice: [{ count, sides, keep, times: 1 }], bonus: 0 };
    }
    if (take(/\s*\(/y)) {
      const inner = sum();
      return take(/\s*\)/y) ? inner : refuseAt(text, at, 'Close the bracket');
    }
    const bonus = Number(
      take(NUMBER)?.[1] ?? refuseAt(text, at, 'Write dice such as 3d6, or a whole number'),
    );
    if (bonus > FORMULA_LIMITS.number)
      refuseAt(text, start, `Add or take away at most ${FORMULA_LIMITS.number}`);
    return { dice: [], bonus };
  }

  function multiplier(): number {
    const start = at;
    const times = Number(take(TIMES)?.[1] ?? 1);
    const most = FORMULA_LIMITS.number;
    return times >= 1 && times <= most ? times : refuseAt(text, start, `Multiply by 1 to ${most}`);
  }

  function sum(): Terms {
    let all: Terms = { dice: [], bonus: 0 };
    for (let sign = take(SIGN)?.[1] ?? '+'; sign; sign = take(SIGN)?.[1] ?? '') {
      const next = multiplied(term(), sign === '-' ? -1 : 1);
      const times = multiplier();
      // As in GCS, a multiplier after a plain number takes in all before it: 2d+1x3 is (2d+1)×3.
      const before = next.dice.length > 0 ? all : multiplied(all, times);
      const after = multiplied(next, times);
      all = { dice: [...before.dice, ...after.dice], bonus: before.bonus + after.bonus };
    }
    return all;
  }

  const terms = sum();
  const start = at;
  const divisor = Number(take(DIVISOR)?.[1] ?? 1);
  if (divisor < 0.01 || divisor > 100) refuseAt(text, start, 'An armour divisor is from 0.01 to 100');
  const kinds = [take(KIND)?.[1], take(KIND)?.[1]].filter((kind) => kind !== undefined);
  const type = DAMAGE_TYPES.find(
    (t) => kinds.includes(t) || kinds.includes(DAMAGE_TYPE_NAMES[t].toLowerCase()),
  );
  return {
    formula: withinLimits({ ...terms, divisor, type: type ?? null, words: kinds.join(' ') }),
    end: at,
  };
}

function refuseAt(text: string, position: number, reason: string): never {
  const rest = text.slice(position).trim();
  if (!rest) refuse(text.trim() ? `${reason}, after “${text.trim().slice(-20)}”.` : `${reason}.`);
  return refuse(`${reason}: see “${rest.slice(0, 20)}”, at character ${text.indexOf(rest, position) + 1}.`);
}

/** Reads "1d8+2d6+3", "4d6kh3", "6d×2" or "2d(2) burn". A refusal points at what it could not read. */
export function parseFormula(text: string): Formula {
  if (text.length > FORMULA_LIMITS.length)
    refuse(`A formula has at most ${FORMULA_LIMITS.length} characters.`);
  const { formula, end } = read(text);
  const rest = text.slice(end);
  if (!rest.trim()) return formula;
  const sign = /^\s*[-+−–x×*]/i.exec(rest)?.[0];
  return sign
    ? refuseAt(
        text,
        end + sign.length,
        /[x×*]/i.test(sign) ? 'Multiply by a whole number' : 'Add dice or a whole number',
      )
    : refuseAt(text, end, 'That is not dice, a whole number or a damage type');
}

/** Why `text` is no formula, or null if it is one. */
export function formulaProblem(text: string): string | null {
  try {
    parseFormula(text);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** The same for GURPS damage, which may be all words ("Blinds") or go on in words after its type ("2d cr + Paralysis"). */
export function damageProblem(text: string): string | null {
  const isWords = !/^\s*[-+−(]?\s*(\d|d[\d%])/i.test(text);
  return isWords || leadingFormula(text)?.words ? null : formulaProblem(text);
}

/** The formula that leads a longer text, such as "2d cr + Paralysis". Null for "Blinds" or "10 yards". */
export function leadingFormula(text: string): Formula | null {
  const found = unlessRefused(() => read(text.slice(0, FORMULA_LIMITS.length)));
  if (!found) return null;
  const { formula, end } = found;
  return formula.dice.length > 0 || formula.words || !text.slice(end).trim() ? formula : null;
}

/** Where the words after that formula begin. */
export const leadingFormulaEnd = (text: string): number =>
  leadingFormula(text) ? read(text.slice(0, FORMULA_LIMITS.length)).end : 0;
