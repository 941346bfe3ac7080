import { storable } from '~/rules/d20/play/bounds';
import { type Scene, tell } from '~/rules/d20/play/scene';
import type { D20Character } from '~/rules/d20/schema';

// These change a scene's character in place.

/** Temporary hit points go first. Returns how many of those were lost. */
export function loseHitPoints({ play }: D20Character, amount: number): number {
  const absorbed = Math.min(play.temporaryHp, amount);
  play.temporaryHp -= absorbed;
  play.damage = storable(play.damage + amount - absorbed);
  if (amount > absorbed) play.stable = false;
  return absorbed;
}

/** Removes as much subdual damage too. Returns the hit points regained. */
export function restoreHitPoints({ play }: D20Character, amount: number): number {
  const healed = Math.min(play.damage, amount);
  play.damage -= healed;
  play.subdual = Math.max(0, play.subdual - amount);
  return healed;
}

export const EXERTION_WARNING = 'Disabled: this works, and then costs 1 hit point.';

/** The price of activating or attacking while disabled. */
export function payForExertion(scene: Scene): void {
  loseHitPoints(scene.character, 1);
  tell(scene, 'The effort cost 1 hit point.', 'damaged');
}
