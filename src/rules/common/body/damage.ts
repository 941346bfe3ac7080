import * as v from 'valibot';
import { amount, list, name } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { isFall } from '~/rules/common/events';
import { Refusal } from '~/rules/common/refusal';
import type { Outcome, Readings } from '~/rules/common/report';
import { damageType, factor } from '~/rules/common/rolls/offer';

/** One of a system's kinds of damage or healing. The first in its list is the default. */
export type DamageOption = { key: string; label: string };

/** d20: the `kind` of damage that a weapon deals. */
export const WEAPON = 'weapon';

export const DamageRequest = v.object({
  amount,
  type: v.optional(damageType),
  /** Those of `DamagePlan.situations` that were tapped. */
  situations: v.optional(list(name)),
  /** d20: `WEAPON`, or words that may name an energy, such as "fire damage". Without it, it is neither. */
  kind: v.optional(name),
  /** d20: more damage in the same hit, as in "plus 1d6 fire". */
  extra: v.optional(list(v.object({ amount, kind: name }), LIMITS.changes)),
  /** GURPS: an armour divisor, and DR and a multiplier in place of the usual ones. */
  divisor: v.optional(factor),
  dr: v.optional(amount),
  multiplier: v.optional(factor),
});
export type DamageRequest = v.InferOutput<typeof DamageRequest>;

export const HealRequest = v.object({ amount, type: v.optional(damageType) });
export type HealRequest = v.InferOutput<typeof HealRequest>;

/** What damage or healing will do. */
export type DamagePlan = {
  /** The working, outcome last: "DR" "−1", "Cutting" "× 1.5", "Injury" "6, leaving 4 HP". */
  lines: { label: string; value: string }[];
  /** What follows "Apply": "6 injury", "9 damage". */
  summary: string;
  after: Readings;
  /** What could be tapped to change it: "Vulnerability (from fire)". */
  situations: string[];
  /** What else will follow, each a sentence. */
  consequences: string[];
  /** It takes the character down. */
  grave: boolean;
  refusal: string | null;
};

/** Plans damage or healing by doing it, so that preview and action cannot disagree. */
export function planFrom<C>(
  character: C,
  act: () => Outcome<C>,
  describe: (after: C) => Pick<DamagePlan, 'lines' | 'summary' | 'after'>,
  situations: string[] = [],
): DamagePlan {
  try {
    const { character: after, report } = act();
    const consequences = report.events.filter(({ kind }) => kind !== 'damaged' && kind !== 'healed');
    return {
      ...describe(after),
      situations,
      consequences: consequences.map(({ text }) => text),
      grave: consequences.some(isFall),
      refusal: null,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...describe(character), situations, consequences: [], grave: false, refusal: error.message };
  }
}
