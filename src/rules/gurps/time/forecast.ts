import { LIMITS } from '~/rules/common/data/limits';
import { DAY, HOUR, MINUTE } from '~/rules/common/time/time';
import { isDead } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { advance, flowOf, leftIn, RECOVERING, type Recovering } from './recovery-and-upkeep';

/** How many upkeep dues a forecast looks through. It runs on every render. */
const MOST_DUES = 20_000;

/** All in seconds from now, if nothing changes. */
export type Forecast = {
  /** When each pool is full and stays so: 0 if it is now, null if that is not in sight. */
  fullIn: Record<Recovering, number | null>;
  /** The first upkeep that cannot be paid. */
  runsDry: { seconds: number; ability: string } | null;
  /** Recovery covers what is kept up, for good. */
  steady: boolean;
  /** How far ahead it looked. */
  seen: number;
};

export function forecast(character: GurpsCharacter, resting = false): Forecast {
  const flow = flowOf(character, resting);
  if (!isDead(character)) advance(flow, LIMITS.span, MOST_DUES);
  const [lapse] = flow.lapses;
  const settled = flow.now === LIMITS.span;
  return {
    fullIn: {
      qp: settled ? flow.qp.fullAt : null,
      reserve: settled ? flow.reserve.fullAt : null,
      fp: flow.fp.fullAt,
    },
    runsDry: lapse
      ? { seconds: lapse.at, ability: abilityById(character.sheet, lapse.abilityId).name }
      : null,
    steady: flow.steady && !lapse,
    seen: flow.now,
  };
}

type ForecastPoint = { seconds: number } & Record<Recovering, number>;

const MOST_POINTS = 60;
const STRIDES = [1, 5, 10, MINUTE, 5 * MINUTE, 10 * MINUTE, HOUR, DAY];

/** The pools from now until `horizon`, at round intervals, for a plot. */
export function forecastPoints(
  character: GurpsCharacter,
  resting: boolean,
  horizon: number,
): ForecastPoint[] {
  const flow = flowOf(character, resting);
  const stride = STRIDES.find((size) => size * MOST_POINTS >= horizon) ?? Math.ceil(horizon / MOST_POINTS);
  const points: ForecastPoint[] = [];
  for (let seconds = 0; seconds < horizon + stride; seconds += stride) {
    const end = Math.min(seconds, horizon);
    advance(flow, end, MOST_DUES);
    points.push({
      seconds: flow.now,
      qp: leftIn(flow.qp),
      reserve: leftIn(flow.reserve),
      fp: leftIn(flow.fp),
    });
    if (flow.now < end) break;
  }
  return points;
}

/** Whether anything kept up has an upkeep. */
export const isPaying = ({ sheet, play }: GurpsCharacter): boolean =>
  play.kept.some(({ abilityId }) => abilityById(sheet, abilityId).upkeep);

export const allFullIn = ({ fullIn }: Forecast): number =>
  Math.max(...RECOVERING.map((pool) => fullIn[pool] ?? 0));
