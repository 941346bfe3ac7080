import { type Choosing, useChoices } from '~/components/action/useChoices';
import { type Aim, useAim } from '~/components/aim/useAim';
import type { Ability } from '~/rules/gurps/psi/ability';
import { resistanceOf } from '~/rules/gurps/psi/resistance';
import { planUse, type UsePlan, type UseRequest } from '~/rules/gurps/psi/use-plan';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { powerOf, skillOf, techniquesFor } from '~/rules/gurps/sheet/numbers';

type Choices = Omit<UseRequest, 'abilityId' | 'dice' | 'subject'>;

export type AbilityUse = Omit<Choosing<Choices>, 'chosen'> & {
  request: UseRequest;
  aim: Aim<GurpsCharacter>;
  plan: UsePlan;
  /** The Gestalt page sets the level. */
  inGestalt: boolean;
  /** The targets' own sheets say what they resist with, so no number is asked for. */
  resistsBySheet: boolean;
};

export type UseProps = { character: GurpsCharacter; using: AbilityUse };

const FOR_ONE_USE = [
  'baseLevel',
  'techniqueId',
  'effort',
  'trivial',
  'repeated',
  'modifiers',
  'situations',
  'fromReserve',
] as const;

/** The player's choices for the selected ability, and the plan that follows. */
export function useAbilityUse(
  character: GurpsCharacter,
  ability: Ability | undefined,
  gestaltLevel?: number,
): AbilityUse | undefined {
  const { chosen, ...choosing } = useChoices<Choices>(
    `${character.id} ${ability?.id} ${gestaltLevel !== undefined}`,
    FOR_ONE_USE,
  );
  const aim = useAim(character, ability?.name ?? '');
  if (!ability) return undefined;
  const skill = skillOf(character.sheet, ability);
  const resists =
    aim.only && resistanceOf(aim.only, ability.resistedBy, powerOf(character.sheet, ability).name);
  // An undo or another tab can take the chosen technique, or the skill, off the sheet.
  const technique =
    skill && techniquesFor(character.sheet, skill).find(({ id }) => id === chosen.techniqueId);
  const request = {
    ...chosen,
    abilityId: ability.id,
    techniqueId: technique?.id,
    subject: aim.subject,
    // Several targets each resist for themselves, when the result is applied.
    resistance: aim.targets.length > 1 ? null : (resists ?? chosen.resistance),
    baseLevel: gestaltLevel ?? chosen.baseLevel,
  };
  return {
    ...choosing,
    aim,
    resistsBySheet: aim.targets.length > 1 || typeof resists === 'number',
    request,
    plan: planUse(character, request),
    inGestalt: gestaltLevel !== undefined,
  };
}
