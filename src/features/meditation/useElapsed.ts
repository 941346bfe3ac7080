import { useEffect, useReducer } from 'react';
import { HOUR, MINUTE, twoDigits } from '~/rules/common/time/time';
import type { Timer } from '~/rules/d20/schema';
import { elapsed } from '~/rules/d20/time/timer';

const FASTEST_MS = 100;

/** Game seconds sat so far, kept fresh while the timer runs. */
export function useElapsed(timer: Timer): number {
  const [, refresh] = useReducer((renders: number) => renders + 1, 0);
  const { runningSince, speed } = timer;
  useEffect(() => {
    if (runningSince === null) return;
    // Twice to the game second, so that the countdown skips none.
    const interval = setInterval(refresh, Math.max(FASTEST_MS, 500 / speed));
    return () => clearInterval(interval);
  }, [runningSince, speed]);
  return elapsed(timer, Date.now());
}

/** "14:59", "60:00", "1:30:00". */
export function countdown(seconds: number): string {
  const hours = seconds > HOUR ? Math.floor(seconds / HOUR) : 0;
  const rest = `${twoDigits((seconds - hours * HOUR) / MINUTE)}:${twoDigits(seconds % MINUTE)}`;
  return hours ? `${hours}:${rest}` : rest;
}
