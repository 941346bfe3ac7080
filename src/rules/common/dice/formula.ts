import type { DamageType } from '~/rules/common/body/damage-types';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import type { Roll } from '~/rules/common/report';
import { add } from '~/rules/common/rolls/modifiers';
import { figure, plus, signed } from '~/rules/common/words';
import { diceName, type Roller } from './dice';

export const FORMULA_LIMITS = { length: 200, terms: 8, dice: 1_000, sides: 1_000, number: 1_000 } as const;

type DiceTerm = {
  count: number;
  /** Null for GURPS's bare "d", which has six. */
  sides: number | null;
  keep: { end: 'h' | 'l'; count: number } | null;
  /** Negative for dice that are taken away. */
  times: number;
};

export type Formula = {
  dice: DiceTerm[];
  bonus: number;
  /** The armour divisor: 1 when none is given. */
  divisor: number;
  type: DamageType | null;
  /** The kind of damage as it was written: "cut", "fire", "cr ex". */
  words: string;
};

export function withinLimits(formula: Formula): Formula {
  const { dice, bonus } = formula;
  const { terms, dice: most, number } = FORMULA_LIMITS;
  if (dice.length > terms) refuse(`A formula has at most ${terms} groups of dice.`);
  if (add(dice.map((term) => term.count)) > most) refuse(`Roll 1 to ${most} dice in all.`);
  if (Math.abs(bonus) > number) refuse(`Add or take away at most ${number} in all.`);
  if (dice.some((term) => Math.abs(term.times) > number)) refuse(`Multiply by 1 to ${number} in all.`);
  const reach = diceRange(dice).flatMap((end) => [Math.abs(end), Math.abs(end + bonus)]);
  if (Math.max(...reach) > LIMITS.total) refuse(`A total stops at ${LIMITS.total}.`);
  return formula;
}

/** The formula rolled `times` times and added up, for a critical hit or dice per level. */
export const repeatFormula = (formula: Formula, times: number): Formula =>
  withinLimits({
    ...formula,
    dice: formula.dice.flatMap((term) =>
      term.keep || times < 1
        ? Array<DiceTerm>(Math.max(0, times)).fill(term)
        : { ...term, count: term.count * times },
    ),
    bonus: formula.bonus * times + 0,
  });

export function diceRange(dice: DiceTerm[]): [number, number] {
  const ends = dice.map(({ count, sides, keep, times }) => {
    const ones = (keep?.count ?? count) * times;
    return [ones, ones * (sides ?? 6)];
  });
  return [add(ends.map((end) => Math.min(...end))), add(ends.map((end) => Math.max(...end)))];
}

/** GURPS writes "1d+2", and d20 "1d6 + 2". */
const isTight = (dice: DiceTerm[]): boolean => dice.every((term) => term.sides === null);

function diceNames(dice: DiceTerm[]): string {
  const gap = isTight(dice) ? '' : ' ';
  const names = dice.map(({ count, sides, keep, times }, i) => {
    const sign = i > 0 ? `${gap}${times < 0 ? '−' : '+'}${gap}` : times < 0 ? '−' : '';
    const name = sides === null ? `${count}d` : diceName({ count, sides });
    return `${sign}${name}${keep ? `k${keep.end}${keep.count}` : ''}${Math.abs(times) > 1 ? `×${Math.abs(times)}` : ''}`;
  });
  return names.join('');
}

/** The formula written tidily. It reads back as the same formula. */
export function formulaName({ dice, bonus, divisor, words }: Formula): string {
  const names = diceNames(dice);
  const added = bonus === 0 ? names : isTight(dice) ? names + signed(bonus) : plus(names, bonus);
  return `${names ? added : figure(bonus)}${divisor === 1 ? '' : `(${divisor})`} ${words}`.trim();
}

/**
 * Real dice are typed as what they show, added up, before the formula's number. A multiplier that
 * all the dice share is applied here; where they differ, the player does the multiplying.
 */
function typedNatural(dice: DiceTerm[], typed: number): number {
  const times = dice[0]?.times ?? 1;
  const shared = dice.every((term) => term.times === times) ? times : 1;
  const shown = dice.map((term) => ({ ...term, times: term.times / shared }));
  const [least, most] = diceRange(shown);
  if (!Number.isInteger(typed) || typed < least || typed > most) {
    refuse(`Your dice: ${diceNames(shown)} gives a whole number from ${figure(least)} to ${figure(most)}.`);
  }
  return typed * shared;
}

function droppedFrom(faces: number[], keep: DiceTerm['keep']): number[] {
  return keep ? [...faces].sort((a, b) => (keep.end === 'h' ? b - a : a - b)).slice(keep.count) : [];
}

/** A plain roll, labelled with the formula. `faces` holds every die thrown, kept or not. */
export function rollFormula(formula: Formula, roller: Roller, typed?: number): Roll {
  const { dice, bonus } = formula;
  const isTyped = typed !== undefined && dice.length > 0;
  const throws = isTyped
    ? []
    : dice.map((term) => Array.from({ length: term.count }, () => roller(term.sides ?? 6)));
  const drops = dice.map((term, i) => droppedFrom(throws[i] ?? [], term.keep));
  const dropped = drops.flat();
  const natural = isTyped
    ? typedNatural(dice, typed)
    : add(dice.map((term, i) => (add(throws[i] ?? []) - add(drops[i] ?? [])) * term.times));
  return {
    label: formulaName(formula),
    dice: diceNames(dice.map((term) => ({ ...term, sides: term.sides ?? 6 }))) || 'No dice',
    faces: throws.flat(),
    ...(dropped.length > 0 && { dropped }),
    natural,
    modifiers: bonus === 0 ? [] : [{ label: 'Modifier', value: bonus }],
    total: natural + bonus,
    target: null,
    rollUnder: false,
    outcome: '',
    tone: 'plain',
  };
}
