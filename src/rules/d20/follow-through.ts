import { sufferConsequences } from './consequences';
import { interruptTimer } from './meditation';
import { clearIdleCounts } from './overload';
import type { Scene } from './scene';
import { isConscious } from './status';

/** What follows from a change made outside the passing of time. */
export function followThrough(scene: Scene): void {
  sufferConsequences(scene);
  if (!isConscious(scene.character)) interruptTimer(scene);
  clearIdleCounts(scene.character);
}
