import type { Aftermath } from '~/rules/common/report';
import { followThrough } from './follow-through';
import { endMaintained, eventsOf, openScene } from './scene';
import type { D20Character } from './schema';
import { strainOf } from './sheet';
import { heldPower } from './status';

/** Brings play into line after an edit of the sheet or the rulings. */
export function settle(before: D20Character, after: D20Character): Aftermath<D20Character> {
  const scene = openScene(after, before);
  endMaintained(
    scene,
    (held) => {
      const power = heldPower(after, held);
      return !power || strainOf(power) === 0;
    },
    before,
  );
  followThrough(scene);
  return { character: scene.character, events: eventsOf(scene) };
}
