import { LIMITS } from '~/rules/common/data/limits';
import { DAY, duration } from '~/rules/common/time/time';
import { openScene } from '~/rules/d20/play/scene';
import { incapacity, isConscious } from '~/rules/d20/play/status';
import { BLOCK_MINUTES, type D20Character } from '~/rules/d20/schema';
import { countedMinutes, isClear } from './meditation';
import { sit } from './step';

/** Beyond the hours owed, a sitting that has not cleared Drain in this long never will. */
const PATIENCE = 30 * DAY;

/**
 * Seconds of unbroken meditation, from now, until the hour is done, every missed day repaid and Drain 0.
 * Null if that never comes, because the character is out or holds more than meditation can heal.
 */
export function timeToClear(character: D20Character): number | null {
  const scene = openScene(character);
  const { timer, missedDays } = character.play;
  const from = timer?.sat ?? 0;
  const most = Math.min(LIMITS.span, PATIENCE + (missedDays * DAY) / 12);
  const sat = sit(scene, from, from + most, () => isClear(scene.character));
  return isConscious(scene.character) && isClear(scene.character) ? sat - from : null;
}

type SittingPlan = { after: D20Character; warning: string | null; refusal: string | null };

/** What sitting for `length` seconds in all will do. A timed sitting is taken from where it has got to. */
export function planSitting(character: D20Character, length: number): SittingPlan {
  const scene = openScene(character);
  const refusal = incapacity(character, 'meditate');
  const sat = sit(scene, character.play.timer?.sat ?? 0, length);
  const warning = !isConscious(scene.character)
    ? `Passes out ${duration(sat)} into this sitting.`
    : countedMinutes(sat) === 0 && `A sitting under ${BLOCK_MINUTES} minutes will not count.`;
  return { after: scene.character, warning: (!refusal && warning) || null, refusal };
}
