import { type Aimed, type Choosing, useChoices } from '~/components/useChoices';
import { type ActivationPlan, appliesByDefault, isMaintaining, planActivation } from '~/rules/d20/plan';
import type { ActivationRequest } from '~/rules/d20/request';
import type { D20Character } from '~/rules/d20/schema';

type Choices = Omit<ActivationRequest, 'powerId' | 'dice'> & Aimed;

export type Activation = Omit<Choosing<Choices>, 'chosen'> & {
  request: ActivationRequest & Aimed;
  plan: ActivationPlan;
};

export type ActivationProps = { character: D20Character; activation: Activation };

const FOR_ONE_USE = ['distraction', 'modifiers', 'take', 'drainAdjustment', 'apply'] as const;

/** The player's choices for the selected power, and the plan that follows. */
export function useActivation(character: D20Character, powerId: string | undefined): Activation | undefined {
  const power = character.sheet.powers.find(({ id }) => id === powerId);
  const { chosen, ...choosing } = useChoices<Choices>(`${character.id} ${powerId}`, FOR_ONE_USE);
  if (!power) return undefined;
  const apply = isMaintaining(character, power) && (chosen.apply ?? appliesByDefault(power));
  const request = { ...chosen, apply, powerId: power.id };
  return { ...choosing, request, plan: planActivation(character, request) };
}
