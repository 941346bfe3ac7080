import { storable } from './bounds';
import { endMaintained, type Scene, tell } from './scene';
import type { D20Character } from './schema';
import { isConscious, isKnockedOut, load, maintainedStrain, missedStrain } from './status';

export type Posture = 'awake' | 'asleep' | 'meditating';

/** The Strain that turns into Drain every ten minutes. */
export function tickingStrain(character: D20Character, posture: Posture): number {
  const missedTicks = character.rulings.missedDaysCauseDrain && posture === 'awake' && isConscious(character);
  return maintainedStrain(character) + (missedTicks ? missedStrain(character) : 0);
}

export const drainPerTick = (strain: number): number => Math.floor(strain / 3);

export function takeSubdual(scene: Scene, damage: number): void {
  if (damage <= 0) return;
  const { character } = scene;
  const wasOut = isKnockedOut(character);
  character.play.subdual = storable(character.play.subdual + damage);
  tell(scene, `Took ${damage} subdual damage.`);
  if (!wasOut) checkKnockOut(scene);
}

/** Call when subdual damage has risen or hit points have fallen. */
export function checkKnockOut(scene: Scene): void {
  if (!isKnockedOut(scene.character)) return;
  tell(scene, 'Knocked out.', 'danger');
  endMaintained(scene);
}

/** Call when Drain + Strain has risen or Threshold has fallen. With `regardless`, it takes no excess to pass out. */
export function checkOverload(scene: Scene, regardless = false): void {
  const { play, rulings } = scene.character;
  const excess = storable(load(scene.character) - scene.threshold);
  if (play.passedOut || !(excess || regardless)) return;
  const hurt = rulings.overloadDamage === 'onPassingOut';
  play.passedOut = { excess, hurt };
  tell(scene, excess ? `Passed out, ${excess} over Threshold.` : 'Passed out.', 'danger');
  endMaintained(scene);
  if (hurt) takeSubdual(scene, excess);
}

/** A count with nothing left to count toward starts afresh next time. */
export function clearIdleCounts(character: D20Character, posture: Posture = 'awake'): void {
  const { play } = character;
  if (tickingStrain(character, posture) === 0) play.tickCount = 0;
  if (play.subdual === 0) play.subdualCount = 0;
  if (play.missedDays === 0) play.meditation.repaying = 0;
}
