import { isConscious, maintainedStrain, missedStrain } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';

export type Posture = 'awake' | 'asleep' | 'meditating';

/** The Strain that turns into Drain every ten minutes. */
export function tickingStrain(character: D20Character, posture: Posture): number {
  const missedTicks = character.rulings.missedDaysCauseDrain && posture === 'awake' && isConscious(character);
  return maintainedStrain(character) + (missedTicks ? missedStrain(character) : 0);
}

export const drainPerTick = (strain: number): number => Math.floor(strain / 3);

/** A count with nothing left to count toward starts afresh next time. */
export function clearIdleCounts(character: D20Character, posture: Posture = 'awake'): void {
  const { play } = character;
  if (tickingStrain(character, posture) === 0) play.tickCount = 0;
  if (play.subdual === 0) play.subdualCount = 0;
  if (play.missedDays === 0) play.meditation.repaying = 0;
}
