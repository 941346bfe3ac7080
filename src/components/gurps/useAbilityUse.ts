import { type Aimed, type Choosing, useChoices } from '~/components/useChoices';
import type { Ability } from '~/rules/gurps/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillOf, techniquesFor } from '~/rules/gurps/sheet';
import { planUse, type UsePlan, type UseRequest } from '~/rules/gurps/use-plan';

type Choices = Omit<UseRequest, 'abilityId' | 'dice'> & Aimed;

export type AbilityUse = Omit<Choosing<Choices>, 'chosen'> & {
  request: UseRequest & Aimed;
  plan: UsePlan;
  /** The Gestalt page sets the level. */
  inGestalt: boolean;
};

export type UseProps = { character: GurpsCharacter; using: AbilityUse };

const FOR_ONE_USE = [
  'baseLevel',
  'techniqueId',
  'effort',
  'trivial',
  'repeated',
  'modifiers',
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
  if (!ability) return undefined;
  const skill = skillOf(character.sheet, ability);
  // An undo or another tab can take the chosen technique, or the skill, off the sheet.
  const technique =
    skill && techniquesFor(character.sheet, skill).find(({ id }) => id === chosen.techniqueId);
  const request = {
    ...chosen,
    abilityId: ability.id,
    techniqueId: technique?.id,
    effort: skill && chosen.effort,
    baseLevel: gestaltLevel ?? chosen.baseLevel,
  };
  return { ...choosing, request, plan: planUse(character, request), inGestalt: gestaltLevel !== undefined };
}
