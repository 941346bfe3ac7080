import { sameName } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { armourClass } from '~/rules/d20/body/armour-class';
import { totalStrain } from '~/rules/d20/play/status';
import { bonusFor, saveRoll } from '~/rules/d20/rolls/sheet-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { disciplineOf, modifierOf } from '~/rules/d20/sheet/numbers';
import type { ActivationPlan } from './activation-plan';
import type { ActivationRequest } from './activation-request';
import { ABILITIES, SAVES } from './power';
import { attackKindOf } from './power-numbers';

/** A power that allows a save is opposed by that save; any other, by the target's own roll in its discipline. */
export function opposingBonus(
  target: D20Character,
  power: { discipline: string; keyAbility: string; save?: string | null },
): number {
  const save = SAVES.find((known) => known === power.save);
  if (save) return bonusFor(target, saveRoll(target, save)).total;
  const key = target.rulings.keyAbilityAddsToRolls && ABILITIES.find((known) => known === power.keyAbility);
  const ranks = target.sheet.disciplines.find((own) => sameName(own.name, power.discipline))?.ranks ?? 0;
  const modifier = key ? modifierOf(target.sheet, key) + (affectedSheet(target).shift(key)?.value ?? 0) : 0;
  return ranks + modifier - totalStrain(target);
}

/** What a stored target fills in. With no target, it empties just what one would have filled. */
export function aimAt(
  character: D20Character,
  { power, check }: ActivationPlan,
  target: D20Character | null,
): Pick<ActivationRequest, 'dc' | 'opponentBonus' | 'targetSave'> {
  if (!target)
    return { targetSave: null, opponentBonus: null, ...(check && check.against !== 'dc' && { dc: null }) };
  const targetSave = power.save && bonusFor(target, saveRoll(target, power.save)).total;
  if (check?.against === 'ac') return { targetSave, dc: armourClass(target, attackKindOf(power)).total };
  if (check?.against !== 'opposed') return { targetSave };
  const { name: discipline, keyAbility } = disciplineOf(character.sheet, power);
  return {
    targetSave,
    dc: null,
    opponentBonus: opposingBonus(target, { discipline, keyAbility, save: power.save }),
  };
}
