import { interruptTimer } from './meditation';
import { checkKnockOut, checkOverload, clearIdleCounts } from './overload';
import type { Scene } from './scene';
import type { D20Character } from './schema';
import { threshold } from './sheet';
import { isConscious, isKnockedOut, load } from './status';

/** What follows from a change made outside the passing of time. */
export function followThrough(scene: Scene, before: D20Character): void {
  const { character } = scene;
  const fell = isKnockedOut(character) && !isKnockedOut(before);
  if (scene.threshold < threshold(before.sheet).total || load(character) > load(before)) checkOverload(scene);
  if (fell) checkKnockOut(scene);
  if (!isConscious(character)) interruptTimer(scene);
  clearIdleCounts(character);
}
