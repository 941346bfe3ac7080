import type { Aftermath } from '~/rules/common/report';
import { interruptTimer } from './meditation';
import { checkKnockOut, checkOverload, clearIdleCounts } from './overload';
import { endMaintained, eventsOf, openScene, type Scene } from './scene';
import type { D20Character } from './schema';
import { isGranted, threshold } from './sheet';
import { heldPower, isConscious, isKnockedOut, load } from './status';

/** What follows from a change made outside the passing of time. */
export function followThrough(scene: Scene, before: D20Character): void {
  const { character } = scene;
  const fell = isKnockedOut(character) && !isKnockedOut(before);
  if (scene.threshold < threshold(before.sheet).total || load(character) > load(before)) checkOverload(scene);
  if (fell) checkKnockOut(scene);
  if (!isConscious(character)) interruptTimer(scene);
  clearIdleCounts(character);
}

/** Brings play into line after an edit of the sheet or the rulings. */
export function settle(before: D20Character, after: D20Character): Aftermath<D20Character> {
  const scene = openScene(after);
  endMaintained(
    scene,
    (held) => {
      const power = heldPower(after, held);
      return !power?.maintained || isGranted(power);
    },
    before,
  );
  followThrough(scene, before);
  return { character: scene.character, events: eventsOf(scene) };
}
