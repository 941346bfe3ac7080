import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { counted } from '~/rules/common/words';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const NIGHT = 8 * HOUR;

/** A game clock's second 0 reads 08:00 on day 1. */
export const FIRST_MORNING = 8 * HOUR;

/** What a character does while time passes. Each system says what that means for it. */
export const ACTIVITIES = [
  'awake',
  'rest',
  'meditate',
  'sleep',
  'downtime',
  'downtimeWithoutMeditation',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** A round differs by system, so it is named and not given in seconds. */
export type Span = {
  activity: Activity;
  seconds: number | 'round';
  /** An encounter's round, in which turns and not time bring rolls due and end shock. */
  inEncounter?: boolean;
};

export function checkSpan(clock: number, seconds: number): void {
  if (!Number.isInteger(seconds) || seconds < 1) refuse('Choose some time to pass.');
  if (seconds > LIMITS.span) refuse('At most ten years can pass at once.');
  if (clock + seconds > LIMITS.clock) refuse('The game clock stops at a thousand years.');
}

export const gameDay = (clock: number): number => Math.floor((clock + FIRST_MORNING) / DAY) + 1;

export const twoDigits = (n: number): string => String(Math.floor(n)).padStart(2, '0');

/** "08:10", with seconds only when there are some. */
export function timeOfDay(clock: number): string {
  const t = (clock + FIRST_MORNING) % DAY;
  const time = `${twoDigits(t / HOUR)}:${twoDigits((t % HOUR) / MINUTE)}`;
  return t % MINUTE ? `${time}:${twoDigits(t % MINUTE)}` : time;
}

export const clockFace = (clock: number): string => `Day ${gameDay(clock)} · ${timeOfDay(clock)}`;

const UNITS = [
  [DAY, 'day', 'd'],
  [HOUR, 'hour', 'h'],
  [MINUTE, 'minute', 'min'],
  [1, 'second', 's'],
] as const;

/** "80 minutes", "2 hours 10 minutes"; or, short, "80 min", "2 h 10 min". */
export function duration(seconds: number, style: 'long' | 'short' = 'long'): string {
  // Players count the first two hours in minutes.
  const units = seconds < 2 * HOUR && seconds !== HOUR ? UNITS.slice(2) : UNITS;
  const parts: string[] = [];
  let left = seconds;
  for (const [size, long, short] of units) {
    const n = Math.floor(left / size);
    left -= n * size;
    if (n > 0 || (seconds === 0 && size === MINUTE)) {
      parts.push(style === 'long' ? counted(n, long) : `${n} ${short}`);
    }
  }
  return parts.join(' ');
}

const ROUGH_UNITS = [
  [2 * DAY, DAY],
  [12 * HOUR, HOUR],
  [3 * HOUR, 10 * MINUTE],
  [MINUTE, MINUTE],
] as const;

/**
 * A long span without the minutes or hours that would only be noise. It is rounded down, so that trouble never comes
 * sooner than was said; give `Math.ceil` for a wait that ends in something good.
 */
export function roughDuration(seconds: number, style: 'long' | 'short' = 'long', round = Math.floor): string {
  const [, unit] = ROUGH_UNITS.find(([from]) => seconds >= from) ?? [0, 1];
  const rounded = round(seconds / unit) * unit;
  return unit === HOUR && rounded > DAY && rounded < 2 * DAY
    ? `${rounded / HOUR} ${style === 'long' ? 'hours' : 'h'}`
    : duration(rounded, style);
}

export function spanTitle({ activity, seconds }: Span): string {
  const length = seconds === 'round' ? '1 round' : duration(seconds);
  const verbs: Record<Activity, string> = {
    awake: '',
    rest: 'Rest ',
    meditate: 'Meditate ',
    sleep: 'Sleep ',
    downtime: 'Downtime ',
    downtimeWithoutMeditation: 'Downtime without meditation, ',
  };
  return verbs[activity] + length;
}
