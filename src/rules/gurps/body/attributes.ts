import type { ChangesTo } from '~/rules/common/effects/effects';
import { add, type Modifier } from '~/rules/common/rolls/modifiers';
import { isVeryTired } from '~/rules/gurps/play/status';
import type { SkillAttribute } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** What halving a total, rounded up, takes from it. */
export const halving = (label: string, total: number): Modifier => ({
  label,
  value: total > 0 ? Math.ceil(total / 2) - total : 0,
});

/** What effects, shock and tiredness do to an attribute, and so to every roll that is based on it. */
export function attributeModifiers(
  character: GurpsCharacter,
  attribute: SkillAttribute,
  changes: ChangesTo,
): Modifier[] {
  const own = changes('score', attribute);
  const shock = character.play.shock > 0 ? [{ label: 'Shock', value: -character.play.shock }] : [];
  if (attribute === 'will' || attribute === 'per') return [...own, ...changes('score', 'iq'), ...shock];
  if (attribute === 'dx' || attribute === 'iq') return [...own, ...shock];
  if (attribute === 'ht' || !isVeryTired(character)) return own;
  return [...own, halving('Very tired', character.sheet.attributes.st + add(own.map(({ value }) => value)))];
}

/** A lowered attribute never lowers a defence or a resistance roll. */
export const bonusesAmong = (modifiers: readonly Modifier[]): Modifier[] =>
  modifiers.filter(({ value }) => value > 0);
