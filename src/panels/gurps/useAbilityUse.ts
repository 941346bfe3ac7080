import { useState } from 'react';
import type { Ability } from '~/rules/gurps/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillOf, techniquesFor } from '~/rules/gurps/sheet';
import { planUse, type UsePlan, type UseRequest } from '~/rules/gurps/use-plan';

type Choices = Omit<UseRequest, 'abilityId' | 'baseLevel' | 'dice'>;

export type AbilityUse = {
  request: UseRequest;
  plan: UsePlan;
  choose: (choices: Choices) => void;
  /** Forgets what held for one use only. The range and the target stay for the next. */
  finish: () => void;
};

export type UseProps = { character: GurpsCharacter; using: AbilityUse };

/** What the player has chosen for each ability, and the plan that follows for the one selected. */
export function useAbilityUse(
  character: GurpsCharacter,
  ability: Ability | undefined,
  baseLevel?: number,
): AbilityUse | undefined {
  const [byAbility, setByAbility] = useState<ReadonlyMap<string, Choices>>(new Map());
  if (!ability) return undefined;
  const choose = (choices: Choices): void =>
    setByAbility((all) => new Map(all).set(ability.id, { ...all.get(ability.id), ...choices }));
  const chosen = byAbility.get(ability.id);
  const skill = skillOf(character.sheet, ability);
  // An undo or another tab can take the chosen technique, or the skill, off the sheet.
  const technique =
    skill && techniquesFor(character.sheet, skill).find(({ id }) => id === chosen?.techniqueId);
  const request = {
    ...chosen,
    abilityId: ability.id,
    techniqueId: technique?.id,
    effort: skill && chosen?.effort,
    baseLevel,
  };
  return {
    request,
    plan: planUse(character, request),
    choose,
    finish: () =>
      choose({
        techniqueId: null,
        effort: null,
        trivial: false,
        repeated: false,
        modifiers: [],
        fromReserve: undefined,
      }),
  };
}
