import { type Choosing, useChoices } from '~/components/action/useChoices';
import { type Aim, useAim } from '~/components/aim/useAim';
import {
  type ActivationPlan,
  appliesByDefault,
  isMaintaining,
  planActivation,
} from '~/rules/d20/psi/activation-plan';
import type { ActivationRequest } from '~/rules/d20/psi/activation-request';
import { aimAt } from '~/rules/d20/psi/aim';
import type { D20Character } from '~/rules/d20/schema';
import { useKeptState } from '~/ui/useKeptState';

type Choices = Omit<ActivationRequest, 'powerId' | 'dice' | 'subject' | 'threats'>;

type Threats = NonNullable<ActivationRequest['threats']>;

export type Activation = Omit<Choosing<Choices>, 'chosen'> & {
  request: ActivationRequest;
  plan: ActivationPlan;
  aim: Aim<D20Character>;
  /** Foes threaten the character, whichever power is picked. */
  setThreats: (threats: Threats) => void;
};

export type ActivationProps = { character: D20Character; activation: Activation };

const FOR_ONE_USE = ['distraction', 'modifiers', 'situations', 'take', 'drainAdjustment', 'apply'] as const;

/** The player's choices for a power, and the plan that follows. */
export function useActivation(character: D20Character, powerId: string | undefined): Activation | undefined {
  const power = character.sheet.powers.find(({ id }) => id === powerId);
  const { chosen, ...choosing } = useChoices<Choices>(`${character.id} ${powerId}`, FOR_ONE_USE);
  const [threats, setThreats] = useKeptState<Threats>(`threats ${character.id}`, [], 'evening');
  const aim = useAim(character, power?.name ?? '');
  if (!power) return undefined;
  const typed = {
    ...chosen,
    powerId: power.id,
    apply: isMaintaining(character, power) && (chosen.apply ?? appliesByDefault(power)),
    subject: aim.subject,
    threats: threats.map((foe) => (foe.id ? { ...foe, isTarget: aim.choice.ids.includes(foe.id) } : foe)),
  };
  const unaimed = planActivation(character, typed);
  if (aim.targets.length === 0) return { ...choosing, aim, setThreats, request: typed, plan: unaimed };
  // Several targets have no one AC or save: each answers for itself when the result is applied.
  const request = { ...typed, ...aimAt(character, unaimed, aim.only ?? null) };
  return { ...choosing, aim, setThreats, request, plan: planActivation(character, request) };
}
