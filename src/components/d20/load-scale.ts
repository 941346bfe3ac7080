import { readings } from '~/rules/d20/play/status';
import type { ActivationPlan } from '~/rules/d20/psi/activation-plan';
import type { D20Character } from '~/rules/d20/schema';
import type { Scale } from '~/ui/Gauge';

/** Drain and Strain against Threshold, with what a plan would add ghosted after them. */
export function loadScale(character: D20Character, plan?: ActivationPlan): Scale {
  const { drain, strain, threshold } = readings(character);
  const cost = plan?.refusal ? undefined : plan?.cost;
  const bands = [
    { value: drain, colour: 'drain' },
    { value: strain, colour: 'strain', hatched: true },
    { value: cost?.drain ?? 0, colour: 'drain', ghost: true },
    { value: cost?.strain ?? 0, colour: 'strain', ghost: true },
  ];
  return { bands, limit: threshold };
}
