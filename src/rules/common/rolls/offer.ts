import { omit } from 'es-toolkit';
import * as v from 'valibot';
import { amount, flag, list, name, score, signedAmount, string } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { Effect } from '~/rules/common/effects/effects';

/** The key of one of a system's kinds of damage or healing. One that it does not know counts as its default. */
export const damageType = string(32);

export const factor = v.pipe(v.number(), v.gtValue(0), v.maxValue(LIMITS.score));

/**
 * What a result would do to a target. It holds the dice, and no verdict, so it is judged anew against whomever it is
 * aimed at. It is plain data, so it can land on several, or on another tablet.
 */
export const Offer = v.object({
  /** Who did it, by which system's rules, and with which power or weapon. */
  from: name,
  system: v.optional(string(32)),
  cause: name,
  /** The AC, opposing bonus or resistance that its report was judged against. */
  judged: v.optional(signedAmount),
  /** Which roll of a full attack it is, from 0. */
  swing: v.optional(score),
  damage: v.optional(
    v.object({
      amount,
      type: damageType,
      divisor: v.optional(factor),
      kind: v.optional(name),
      extra: v.optional(list(v.object({ amount, kind: name }), LIMITS.changes)),
    }),
  ),
  /** What else a hit does, in words: "paralysis". */
  rider: v.optional(name),
  healing: v.optional(v.object({ amount, type: damageType })),
  effect: v.optional(Effect),
  touch: v.optional(flag),
  ranged: v.optional(flag),

  /** d20: the highest AC that the roll hits. Absent if it needs no hit, or hits any. */
  hitsAc: v.optional(signedAmount),
  /** d20: the damage of a critical hit, and the highest AC that its second roll confirms it against. */
  critical: v.optional(v.object({ amount, hitsAc: v.optional(signedAmount) })),
  /** d20: a success avoids the effect, and halves or negates the damage. `which` is "fortitude", "reflex" or "will". */
  save: v.optional(v.object({ which: string(32), dc: signedAmount, negates: v.optional(flag) })),
  /** d20: the highest opposing d20 and bonus that the roll beats, and the opponent's d20 if that has fallen. */
  opposed: v.optional(
    v.object({ beats: signedAmount, discipline: name, keyAbility: string(8), theirs: v.optional(score) }),
  ),

  /** GURPS: what resists, the power resisted, the user's side of the contest, and the target's dice if they have fallen. */
  resistance: v.optional(
    v.object({
      by: name,
      power: name,
      level: signedAmount,
      natural: signedAmount,
      theirs: v.optional(score),
      /** Named modifiers to the target's roll. */
      modifier: v.optional(signedAmount),
    }),
  ),
  /** GURPS: the target may dodge, parry or block; but not parry what is `ranged`. */
  defence: v.optional(flag),
});
export type Offer = v.InferOutput<typeof Offer>;

/** Whether the target's own dice have been rolled against it already. */
export const hasTheirDice = ({ opposed, resistance }: Offer): boolean =>
  (opposed ?? resistance)?.theirs !== undefined;

/** For a further target, who rolls for themselves. */
export const withoutTheirDice = ({ opposed, resistance, ...offer }: Offer): Offer => ({
  ...offer,
  ...(opposed && { opposed: omit(opposed, ['theirs']) }),
  ...(resistance && { resistance: omit(resistance, ['theirs']) }),
});
