import { useState } from 'react';
import { type ActivationPlan, isMaintaining, planActivation } from '~/rules/d20/plan';
import type { Power } from '~/rules/d20/power';
import type { ActivationRequest } from '~/rules/d20/request';
import type { D20Character } from '~/rules/d20/schema';

export type Choices = Omit<ActivationRequest, 'powerId' | 'dice'>;

export type Activation = {
  request: ActivationRequest;
  plan: ActivationPlan;
  /** For the selected power, unless another is named. */
  choose: (choices: Choices, powerId?: string) => void;
  /** Forgets what held for one activation only. The range and the target stay for the next round. */
  finish: () => void;
};

/** What the player has chosen for each power, and the plan that follows for the one selected. */
export function useActivation(character: D20Character, power: Power | undefined): Activation | undefined {
  const [byPower, setByPower] = useState<ReadonlyMap<string, Choices>>(new Map());
  if (!power) return undefined;
  const choose = (choices: Choices, powerId = power.id): void =>
    setByPower((all) => new Map(all).set(powerId, { ...all.get(powerId), ...choices }));
  const chosen = byPower.get(power.id);
  const hasUse = power.against !== 'nothing' || !!power.effect || !!power.save;
  const apply = isMaintaining(character, power) && (chosen?.apply ?? (hasUse && !power.maintainsMany));
  const request = { ...chosen, apply, powerId: power.id };
  return {
    request,
    plan: planActivation(character, request),
    choose,
    finish: () =>
      choose({ distraction: null, modifiers: [], take: null, drainAdjustment: 0, apply: undefined }),
  };
}
