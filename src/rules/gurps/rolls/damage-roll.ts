import { DAMAGE_TYPE_NAMES } from '~/rules/common/body/damage-types';
import { LIMITS } from '~/rules/common/data/limits';
import type { Roller } from '~/rules/common/dice/dice';
import { type Formula, repeatFormula, rollFormula } from '~/rules/common/dice/formula';
import { leadingFormula, leadingFormulaEnd } from '~/rules/common/dice/parse-formula';
import { unlessRefused } from '~/rules/common/refusal';
import type { Roll } from '~/rules/common/report';
import { add, type Modifier } from '~/rules/common/rolls/modifiers';
import type { Offer } from '~/rules/common/rolls/offer';
import type { Ability } from '~/rules/gurps/psi/ability';

/** An ability's damage at a level. Null if it has none that can be rolled. */
export function abilityDamage({ damage }: Ability, level: number): Formula | null {
  const formula = damage && leadingFormula(damage.formula);
  if (!formula) return null;
  return damage.perLevel ? unlessRefused(() => repeatFormula(formula, level)) : formula;
}

type DamageRoll = { roll: Roll; damage: NonNullable<Offer['damage']> };

/** Damage is crushing unless it says otherwise, and only crushing damage can come to 0. */
export function rollDamage(
  formula: Formula,
  modifiers: Modifier[],
  roller: Roller,
  typed?: number,
): DamageRoll {
  const { divisor, words } = formula;
  const type = formula.type ?? 'cr';
  const thrown = rollFormula(formula, roller, typed);
  const rolled = thrown.total + add(modifiers.map(({ value }) => value));
  const least = type === 'cr' ? 0 : 1;
  const amount = Math.min(LIMITS.amount, Math.max(least, rolled));
  const floor = rolled < least ? [{ label: `At least ${least}`, value: least - rolled }] : [];
  return {
    roll: {
      ...thrown,
      label: 'Damage',
      modifiers: [...thrown.modifiers, ...modifiers, ...floor],
      total: amount,
      outcome: formula.type ? DAMAGE_TYPE_NAMES[formula.type].toLowerCase() : words,
    },
    damage: { amount, type, ...(divisor !== 1 && { divisor }) },
  };
}

/** For an offer: what a damage text says besides its dice, such as "Paralysis". */
export function riderOf(text?: string): Pick<Offer, 'rider'> {
  if (!text) return {};
  const rider = text
    .slice(leadingFormulaEnd(text))
    .replace(/^[\s+,]+/, '')
    .trim();
  return rider ? { rider } : {};
}
