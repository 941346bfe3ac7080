import * as v from 'valibot';
import { amount, bonus, list, name, score, string } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { type Dice, TypedDice } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import { type Modifier, modifiersFor, NamedModifier, SituationList, type Sum, sumOf } from './modifiers';

/** Names one of a character's rolls for good: "save:will", or "skill:" and its row's id. */
export const rollKey = string(LIMITS.name);

export const Favourites = list(rollKey);

/** Only `attacks` and `skills` can be long. `other` is d20's initiative and Concentration. */
export type RollGroup =
  'scores' | 'saves' | 'defences' | 'other' | 'senses' | 'selfControl' | 'attacks' | 'skills';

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
  situations: SituationList,
  /** For an attack with several bonuses: which of them, from 0. */
  swing: v.optional(score),
  /** For a full attack: the AC that each of its rolls meets, in place of `dc`. */
  dcs: v.optional(list(v.nullable(bonus))),
  /** For a ranged attack in GURPS, in yards. */
  distance: v.optional(amount),
  /** For an untrained skill in GURPS: the key of its attribute, and how far below that it starts. */
  untrained: v.optional(v.object({ attribute: string(8), penalty: score })),
  /** `main` is the roll itself. An attack also takes `damage` and its plan's `moreDice`. A full attack's keys go through `swingKey`. */
  dice: v.optional(TypedDice),
});
export type RollRequest = v.InferOutput<typeof RollRequest>;

/** A modifier pinned to `main` is for psi, so a roll from the sheet takes only those pinned to `check`. */
export const checkModifiers = (
  pinned: readonly NamedModifier[],
  { modifiers = [] }: RollRequest,
): Modifier[] => [...modifiersFor('check', [...pinned, ...modifiers]), ...modifiersFor('main', modifiers)];

/** The key of one roll's dice in a full attack. */
export const swingKey = (swing: number, key: string): string => `${swing} ${key}`;

/** What decides which of a target's defences an attack meets. */
export type AttackKind = { touch?: boolean; ranged?: boolean };

/** A further roll of an attack. `box` names the box for its real dice. */
export type SideDice = { key: string; box: string; words: string; formula: string };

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
  moreDice?: SideDice[];
  attack?: AttackKind;
  /** The bonuses that `swing` picks among, where there are several. */
  bonuses?: string[];
  /** A full attack's rolls, each planned as an attack of its own. */
  swings?: (RollPlan & { name: string })[];
  /** It takes a `distance`. */
  hasRange?: boolean;
  /** It hits with no roll. */
  automatic?: boolean;
  /** What could be tapped, and what no number can say. */
  situational?: Modifier[];
  reminders?: string[];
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
