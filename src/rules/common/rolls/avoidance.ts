import * as v from 'valibot';
import type { DamageRequest } from '~/rules/common/body/damage';
import { type Dice, TypedDice } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import type { Roll } from '~/rules/common/report';
import { rollKey } from './checks';
import { Offer } from './offer';

export const LandRequest = v.object({
  offer: Offer,
  /** The key of the defence to roll, where there is a choice. Null lets it land with no roll at all. */
  roll: v.nullish(rollKey),
  /** `main` is the target's own roll. */
  dice: v.optional(TypedDice),
});
export type LandRequest = v.InferOutput<typeof LandRequest>;

/** How a target stands against an offer, before any dice. */
export type AvoidancePlan = {
  /** False if it misses outright. */
  reaches: boolean;
  /** The target's save, resistance or defence, and the odds that it works. */
  roll: { name: string; dice: Dice; odds: Odds } | null;
  /** The rolls that `LandRequest.roll` may name, if there are several. */
  choices: { key: string; name: string }[];
  /** The damage if nothing avoids it. */
  damage: DamageRequest | null;
};

/** What gets through. `verdict` is "Miss", "Saved" or "Dodged"; or "Hit", "Failed the save". */
export type Avoidance = { rolls: Roll[]; verdict: string; avoided: boolean; damage: DamageRequest | null };
