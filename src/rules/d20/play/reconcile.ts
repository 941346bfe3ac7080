import type { Aftermath } from '~/rules/common/report';
import type { D20Character } from '~/rules/d20/schema';
import { strainOf } from '~/rules/d20/sheet/numbers';
import { afterAction } from './after-action';
import { endMaintained, eventsOf, openScene } from './scene';
import { heldPower } from './status';

/** Brings play into line after an edit of the sheet or the rulings. */
export function reconcile(before: D20Character, after: D20Character): Aftermath<D20Character> {
  const scene = openScene(after, before);
  endMaintained(
    scene,
    (held) => {
      const power = heldPower(after, held);
      return !power || strainOf(power) === 0;
    },
    before,
  );
  afterAction(scene);
  return { character: scene.character, events: eventsOf(scene) };
}
