import * as v from 'valibot';
import { amount, flag, name, signedAmount, string } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { Effect } from '~/rules/common/effects/effects';

/** The key of one of a system's kinds of damage or healing. One that it does not know counts as its default. */
export const damageType = string(32);

export const factor = v.pipe(v.number(), v.gtValue(0), v.maxValue(LIMITS.score));

/** What a result would do to a target. It is plain data, so it can land on several, or on another tablet. */
export const Offer = v.object({
  /** Who did it, and with which power or weapon. */
  from: name,
  cause: name,
  /** d20: the highest AC that the roll hits. Absent if it needs no hit, or hits any. */
  hitsAc: v.optional(signedAmount),
  damage: v.optional(v.object({ amount, type: damageType, divisor: v.optional(factor) })),
  /** d20: the damage of a critical hit, and the highest AC that its second roll confirms it against. */
  critical: v.optional(v.object({ amount, hitsAc: v.optional(signedAmount) })),
  healing: v.optional(v.object({ amount, type: damageType })),
  effect: v.optional(Effect),
  /** d20: a success halves the damage and avoids the effect. `which` is "fortitude", "reflex" or "will". */
  save: v.optional(v.object({ which: string(32), dc: signedAmount })),
  /** GURPS: what resists, the power resisted, and the user's side of the contest. */
  resistance: v.optional(v.object({ by: name, power: name, level: signedAmount, natural: signedAmount })),
  /** GURPS: the target may dodge, parry or block; but not parry what is `ranged`. */
  defence: v.optional(flag),
  ranged: v.optional(flag),
});
export type Offer = v.InferOutput<typeof Offer>;
