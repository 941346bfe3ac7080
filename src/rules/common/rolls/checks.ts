import * as v from 'valibot';
import { bonus, list, name, string } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { type Dice, TypedDice } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import { type Modifier, modifiersFor, NamedModifier, type Sum, sumOf } from './modifiers';

/** Names one of a character's rolls for good: "save:will", or "skill:" and its row's id. */
export const rollKey = string(LIMITS.name);

export const Favourites = list(rollKey);

/** Only `attacks` and `skills` can be long. `other` is d20's initiative and Concentration. */
export type RollGroup = 'scores' | 'saves' | 'defences' | 'other' | 'attacks' | 'skills';

export type ListedRoll = {
  key: string;
  group: RollGroup;
  name: string;
  /** The bonus or level, effects included, and the same as it is written: "+6" or "11". */
  number: number;
  figure: string;
  /** "1d6 − 1 · ×2", "IQ/Hard", or empty. */
  detail: string;
};

export const RollRequest = v.object({
  key: rollKey,
  /** The DC or the target's AC, where the plan asks for one. */
  dc: v.nullish(bonus),
  /** Whom or what it is aimed at, for the journal. */
  subject: v.optional(name),
  modifiers: v.optional(list(NamedModifier)),
  /** The keys of the situational changes that hold this time. */
  situations: v.optional(list(string(LIMITS.name * 3))),
  /** `main` is the roll itself. An attack may also take `confirm` and `damage`. */
  dice: v.optional(TypedDice),
});
export type RollRequest = v.InferOutput<typeof RollRequest>;

/** A modifier pinned to `main` is for psi, so a roll from the sheet takes only those pinned to `check`. */
export const checkModifiers = (
  pinned: readonly NamedModifier[],
  { modifiers = [] }: RollRequest,
): Modifier[] => [...modifiersFor('check', [...pinned, ...modifiers]), ...modifiersFor('main', modifiers)];

/** All that is known of a roll before the dice. */
export type RollPlan = {
  /** Under the sum: a weapon's reach, or what is at stake. */
  notes: string;
  dice: Dice;
  /** What is added to the dice or, with `rollUnder`, the level to roll against. */
  sum: Sum;
  rollUnder: boolean;
  /** The label of the number that the player may give as `dc`: "DC", "Target AC". Null if there is none. */
  asks: string | null;
  /** Null with nothing to beat. */
  odds: Odds | null;
  /** The lowest face that succeeds, where a higher roll is better and the DC is known. */
  needs: number | null;
  /** An attack's damage, as a formula. */
  damage: string | null;
  warning: string | null;
  refusal: string | null;
};

/** A roll that the rules call for. It waits until it is rolled, typed or waved away. */
export type DueRoll = {
  key: string;
  /** "Stabilise", "Death check". */
  name: string;
  /** What is at stake, in a sentence. */
  detail: string;
  dice: Dice;
  odds: Odds;
};

/** Plans a due roll that is made at or under a level. The request's own modifiers count, and no pinned one. */
export function planDueRoll(
  { dice, detail }: Pick<DueRoll, 'dice' | 'detail'>,
  level: Sum,
  request: RollRequest,
  oddsAt: (level: number) => Odds,
): RollPlan {
  const sum = sumOf([...level.parts, ...checkModifiers([], request)]);
  const nothing = { asks: null, needs: null, damage: null, warning: null, refusal: null };
  return { ...nothing, notes: detail, dice, sum, rollUnder: true, odds: oddsAt(sum.total) };
}

/** AC; or Dodge and DR. The first is the one that a tile shows. */
export type Defence = { label: string; sum: Sum };
