import type { Character } from '~/rules/character';
import {
  type Activity,
  DAY,
  FIRST_MORNING,
  gameDay,
  HOUR,
  MINUTE,
  type Span,
} from '~/rules/common/time/time';
import { rulesOf } from '~/rules/systems';

export const DAWN = 6 * HOUR;
export const DUSK = 18 * HOUR;

type GameDate = { day: number; hour: number; minute: number };

export const clockAt = ({ day, hour, minute }: GameDate): number =>
  (day - 1) * DAY + hour * HOUR + minute * MINUTE - FIRST_MORNING;

export function dateOf(clock: number): GameDate {
  const sinceMidnight = (clock + FIRST_MORNING) % DAY;
  return {
    day: gameDay(clock),
    hour: Math.floor(sinceMidnight / HOUR),
    minute: Math.floor((sinceMidnight % HOUR) / MINUTE),
  };
}

/** What the clock reads the next time that it is so many seconds past midnight. */
export const nextTimeOfDay = (clock: number, sinceMidnight: number): number =>
  clock + DAY - ((clock + FIRST_MORNING - sinceMidnight + DAY) % DAY);

export const secondsIn = (character: Character, { seconds }: Span): number =>
  seconds === 'round' ? rulesOf(character).round : seconds;

/** Time for several characters: so long, or until the clock reads `until`, where the table's now reads `from`. */
export type Passage = Span | { activity: Activity; until: number; from?: number };

/** What one character passes of it, in order. `calendar` is their group's, or null. None if they are there already. */
export function spansFor(character: Character, calendar: number | null, passage: Passage): Span[] {
  const { clock } = character.play;
  const { activity } = passage;
  const now = calendar ?? clock;
  if ('until' in passage) {
    // Nobody stays awake through the days that they were left out of.
    const lag = Math.max(0, Math.min(passage.from ?? now, passage.until) - clock);
    const days = lag - (lag % DAY);
    const spans = [
      { activity: 'downtime', seconds: days } as const,
      { activity, seconds: passage.until - clock - days },
    ];
    return spans.filter(({ seconds }) => seconds > 0);
  }
  const whole = secondsIn(character, passage);
  // Someone who is ahead has had part of the span already.
  const left = now + whole - clock;
  if (left >= whole) return [passage];
  return left > 0 ? [{ activity, seconds: left }] : [];
}

/**
 * The calendar once a member has taken part. Those who are behind are only catching up,
 * so the PCs can sleep and then the NPCs keep watch through the same night.
 */
export function calendarAfter(character: Character, calendar: number, passage: Passage): number {
  const from = Math.min(calendar, character.play.clock);
  return Math.max(calendar, 'until' in passage ? passage.until : from + secondsIn(character, passage));
}

/** What a table with no calendar of its own goes by. */
export const latestClock = (characters: Character[]): number =>
  characters.reduce((latest, { play }) => Math.max(latest, play.clock), 0);
