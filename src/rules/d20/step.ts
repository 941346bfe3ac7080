import { DAY, HOUR } from '~/rules/common/time';
import { storable } from './bounds';
import { countedMinutes, countMinutes, endDay, untilMeditationCounts } from './meditation';
import { checkOverload, clearIdleCounts, drainPerTick, type Posture, tickingStrain } from './overload';
import { type Scene, tally, tell } from './scene';
import { TICK } from './schema';
import { isConscious, isKnockedOut } from './status';

function healSubdual(scene: Scene): void {
  const { character } = scene;
  const wasOut = isKnockedOut(character);
  const healed = Math.min(character.play.subdual, character.sheet.characterLevel);
  character.play.subdual -= healed;
  tally(scene, 'subdual', healed, (n) => `Healed ${n} subdual damage.`);
  if (wasOut && !isKnockedOut(character)) tell(scene, 'No longer knocked out.', 'success');
}

/**
 * Moves the clock to the next thing that is due, or by `most` seconds if that is sooner, and returns how
 * far it went. `sat` is how long a meditating character has been sitting.
 */
export function step(scene: Scene, posture: Posture, most: number, sat = 0): number {
  const { character } = scene;
  const { play } = character;
  clearIdleCounts(character, posture);
  const strain = tickingStrain(character, posture);
  const drain = drainPerTick(strain);
  const mending = play.subdual > 0 && character.sheet.characterLevel > 0;
  const seconds = Math.min(
    most,
    DAY - play.meditation.dayCount,
    drain > 0 ? TICK - play.tickCount : most,
    mending ? HOUR - play.subdualCount : most,
    posture === 'meditating' ? untilMeditationCounts(play, sat) : most,
  );

  play.clock += seconds;
  play.meditation.dayCount += seconds;
  if (strain > 0) play.tickCount = (play.tickCount + seconds) % TICK;
  if (play.subdual > 0) play.subdualCount = (play.subdualCount + seconds) % HOUR;

  // Healing comes first, so that damage taken at this instant waits its full hour.
  if (mending && play.subdualCount === 0) healSubdual(scene);
  if (posture === 'meditating') countMinutes(scene, countedMinutes(sat + seconds) - countedMinutes(sat));
  if (drain > 0 && play.tickCount === 0) {
    play.drain = storable(play.drain + drain);
    tally(scene, 'ticked', drain, (n) => `Strain added ${n} Drain.`);
    checkOverload(scene);
  }
  if (play.meditation.dayCount === DAY) endDay(scene);
  clearIdleCounts(character, posture);
  return seconds;
}

export function wait(scene: Scene, posture: 'awake' | 'asleep', seconds: number): void {
  for (let left = seconds; left > 0; ) left -= step(scene, posture, left);
}

/** Carries a sitting on from `sat` seconds to `until`, or until passing out or `enough`. Returns its length. */
export function sit(scene: Scene, sat: number, until: number, enough = (): boolean => false): number {
  let length = sat;
  while (length < until && isConscious(scene.character) && !enough()) {
    length += step(scene, 'meditating', until - length, length);
  }
  return length;
}
