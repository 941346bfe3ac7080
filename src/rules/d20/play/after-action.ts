import { clearIdleCounts } from '~/rules/d20/psi/overload';
import { interruptTimer } from '~/rules/d20/time/meditation';
import { sufferConsequences } from './consequences';
import type { Scene } from './scene';
import { isConscious } from './status';

/** What follows from a change made outside the passing of time. */
export function afterAction(scene: Scene): void {
  sufferConsequences(scene);
  if (!isConscious(scene.character)) interruptTimer(scene);
  clearIdleCounts(scene.character);
}
