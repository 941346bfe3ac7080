import { LIMITS } from '~/rules/common/data/limits';
import { openScene, type Scene } from '~/rules/d20/play/scene';
import { isConscious, load, owesMeditation } from '~/rules/d20/play/status';
import { drainPerTick, tickingStrain } from '~/rules/d20/psi/overload';
import type { D20Character } from '~/rules/d20/schema';
import { step } from './step';

/** Drain + Strain from `seconds` ahead until the next point. */
type ForecastPoint = { seconds: number; total: number };

type Forecast = {
  /** Seconds until passing out: 0 if that has happened; null if not within ten years, or for someone down already. */
  passesOutIn: number | null;
  /** The first is now, and the last is the total that overloads, if one does. */
  points: ForecastPoint[];
  threshold: number;
};

const MOST_POINTS = 120;

/** What happens if the character holds what they hold, sits out any timer and then stays awake. */
export function forecast(from: D20Character): Forecast {
  const scene = openScene(from);
  const { character } = scene;
  const { threshold } = scene.vitals;
  const { play } = character;
  const { length = 0, sat = 0 } = play.timer ?? {};
  let total = load(character);
  const points = [{ seconds: 0, total }];
  const canRise = owesMeditation(character) || drainPerTick(tickingStrain(character, 'awake')) > 0;
  const canChange = (): boolean => canRise || play.effects.some(({ endsIn }) => endsIn !== null);
  let seconds = 0;
  while (canChange() && isConscious(character) && seconds < LIMITS.span) {
    const sitting = length - sat - seconds;
    seconds +=
      sitting > 0
        ? step(scene, 'meditating', sitting, sat + seconds)
        : step(scene, 'awake', LIMITS.span - seconds);
    const now = play.passedOut ? peak(scene, play.passedOut.excess) : load(character);
    if (now !== total || play.passedOut) points.push({ seconds, total: now });
    total = now;
  }
  const stride = Math.ceil(points.length / MOST_POINTS);
  return {
    passesOutIn: play.passedOut ? seconds : null,
    points: points.filter((_, i) => i % stride === 0 || i === points.length - 1),
    threshold,
  };
}

/** Passing out drops maintained Strain at once; the plot shows the total that caused it. */
const peak = ({ vitals }: Scene, excess: number): number => vitals.threshold + excess;
