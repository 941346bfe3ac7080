import * as v from 'valibot';
import type { DamageRequest } from '~/rules/common/body/damage';
import { amount, list } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { type Dice, TypedDice } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import type { Roll } from '~/rules/common/report';
import { rollKey } from './checks';
import type { Modifier } from './modifiers';
import { SituationList } from './modifiers';
import { Offer } from './offer';

export const LandRequest = v.object({
  offer: Offer,
  /** The key of the defence to roll, where there is a choice. Null lets it land with no roll at all. */
  roll: v.nullish(rollKey),
  /** `main` is the target's own roll. */
  dice: v.optional(TypedDice),
  /** The target's. */
  situations: SituationList,
  /** In place of the offer's: its damage or healing, and then each extra kind. */
  amounts: v.optional(list(amount, LIMITS.changes + 1)),
});
export type LandRequest = v.InferOutput<typeof LandRequest>;

/** How a target stands against an offer, before any dice. */
export type AvoidancePlan = {
  /** False if the dice that have fallen already do not get past the target. */
  reaches: boolean;
  /** What those dice were judged against, and how that came out: "AC", 13, "Hit". */
  judged: { label: string; total: number; verdict: string } | null;
  /** The target's save, resistance or defence, and the odds that it works. */
  roll: { name: string; dice: Dice; odds: Odds } | null;
  /** The rolls that `LandRequest.roll` may name, if there are several. */
  choices: { key: string; name: string }[];
  /** What could be tapped to change the target's numbers. */
  situations: (string | Modifier)[];
  /** The damage if nothing avoids it. */
  damage: DamageRequest | null;
};

/** What gets through. `verdict` is "Miss", "Saved" or "Dodged"; or "Hit", "Failed the save". */
export type Avoidance = {
  rolls: Roll[];
  verdict: string;
  avoided: boolean;
  /** The attacker's roll did not get past the target, which is more than being saved against. */
  missed?: boolean;
  damage: DamageRequest | null;
};

/** An offer's damage with the GM's amounts in place of its own. */
export function damageAsRuled(
  damage: DamageRequest | undefined,
  { amounts = [], situations }: LandRequest,
): DamageRequest | null {
  if (!damage) return null;
  const extra = damage.extra?.map((part, i) => ({ ...part, amount: amounts[i + 1] ?? part.amount }));
  return {
    ...damage,
    amount: amounts[0] ?? damage.amount,
    ...(extra && { extra }),
    ...(situations && { situations }),
  };
}
