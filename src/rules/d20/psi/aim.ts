import { sameName } from '~/rules/common/words';
import { affectedSheet, armourClass } from '~/rules/d20/body/affected-sheet';
import { totalStrain } from '~/rules/d20/play/status';
import { bonusFor, saveRoll } from '~/rules/d20/rolls/sheet-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { abilityModifier, disciplineOf } from '~/rules/d20/sheet/numbers';
import type { ActivationPlan } from './activation-plan';
import type { ActivationRequest } from './activation-request';

/**
 * What a stored target fills in. A power that allows a save is opposed by that save; any other, by the
 * target's own roll in its discipline. With no target, it empties just what one would have filled.
 */
export function aimAt(
  character: D20Character,
  { power, check }: ActivationPlan,
  target: D20Character | null,
): Pick<ActivationRequest, 'dc' | 'opponentBonus' | 'targetSave'> {
  if (!target) return { targetSave: null, opponentBonus: null, ...(check?.against === 'ac' && { dc: null }) };
  const targetSave = power.save && bonusFor(target, saveRoll(target, power.save)).total;
  if (check?.against === 'ac') return { targetSave, dc: armourClass(target).total };
  if (check?.against !== 'opposed') return { targetSave };
  const { name, keyAbility } = disciplineOf(character.sheet, power);
  const ranks = target.sheet.disciplines.find((own) => sameName(own.name, name))?.ranks ?? 0;
  const inKind =
    ranks +
    (target.rulings.keyAbilityAddsToRolls ? abilityModifier(affectedSheet(target).scoreOf(keyAbility)) : 0) -
    totalStrain(target);
  return { targetSave, dc: null, opponentBonus: targetSave ?? inKind };
}
