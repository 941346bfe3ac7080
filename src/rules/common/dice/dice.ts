import * as v from 'valibot';
import { string, typedNumber } from '~/rules/common/data/fields';
import { refuse } from '~/rules/common/refusal';
import { add } from '~/rules/common/rolls/modifiers';

/** Returns one face of a die. Injected, so that rules stay pure and tests can load the dice. */
export type Roller = (sides: number) => number;

export type Dice = { count: number; sides: number };
export const D20: Dice = { count: 1, sides: 20 };
export const THREE_D6: Dice = { count: 3, sides: 6 };

/** Totals of real dice, each in place of the app's roll of that name: a `RollName`, or a key that its plan gives. */
export const TypedDice = v.record(string(32), v.optional(typedNumber));
export type TypedDice = v.InferOutput<typeof TypedDice>;

/** `faces` is empty when the total was typed. */
export type Thrown = { dice: string; faces: number[]; natural: number };

export const diceName = ({ count, sides }: Dice): string =>
  count === 1 && sides === 20 ? 'd20' : `${count}d${sides}`;

export function throwDice(dice: Dice, roller: Roller, typed?: number): Thrown {
  const name = diceName(dice);
  if (typed === undefined) {
    const faces = Array.from({ length: dice.count }, () => roller(dice.sides));
    return { dice: name, faces, natural: add(faces) };
  }
  const most = dice.count * dice.sides;
  if (!Number.isInteger(typed) || typed < dice.count || typed > most) {
    refuse(`Your dice: ${name} gives a whole number from ${dice.count} to ${most}.`);
  }
  return { dice: name, faces: [], natural: typed };
}
