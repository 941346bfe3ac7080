import { LIMITS } from '~/rules/common/limits';
import { DAY } from '~/rules/common/time';
import { isClear } from './meditation';
import { openScene } from './scene';
import type { D20Character } from './schema';
import { isConscious } from './status';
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
