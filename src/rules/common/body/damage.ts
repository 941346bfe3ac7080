import * as v from 'valibot';
import { amount } from '~/rules/common/data/fields';
import { isFall } from '~/rules/common/events';
import { Refusal } from '~/rules/common/refusal';
import type { Outcome, Readings } from '~/rules/common/report';
import { damageType, factor } from '~/rules/common/rolls/offer';

/** One of a system's kinds of damage or healing. The first in its list is the default. */
export type DamageOption = { key: string; label: string };

/** The last three are GURPS's: an armour divisor, and DR and a multiplier in place of the usual ones. */
export const DamageRequest = v.object({
  amount,
  type: v.optional(damageType),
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
): DamagePlan {
  try {
    const { character: after, report } = act();
    const consequences = report.events.filter(({ kind }) => kind !== 'damaged' && kind !== 'healed');
    return {
      ...describe(after),
      consequences: consequences.map(({ text }) => text),
      grave: consequences.some(isFall),
      refusal: null,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...describe(character), consequences: [], grave: false, refusal: error.message };
  }
}
