import { DAY, HOUR } from '~/rules/common/time';

/** A game clock's second 0 reads 08:00 on day 1. */
const FIRST_MORNING = 8 * HOUR;

export const DAWN = 6 * HOUR;
export const DUSK = 18 * HOUR;

/** What a game clock reads `seconds` after the midnight that begins `day`. */
export const clockAt = (day: number, seconds: number): number => (day - 1) * DAY + seconds - FIRST_MORNING;

/** Seconds until the next time that it is `timeOfDay` seconds past midnight. */
export const secondsUntil = (clock: number, timeOfDay: number): number =>
  DAY - ((clock + FIRST_MORNING - timeOfDay + DAY) % DAY);

/** How much of the group's span a member passes: someone ahead has had part of it already. */
export const shareOfSpan = (calendar: number, clock: number, seconds: number): number =>
  Math.max(0, Math.min(seconds, calendar + seconds - clock));

/**
 * The calendar once a member has taken part in a span. Those who are behind are only catching up,
 * so PCs can sleep and then NPCs keep watch through the same night.
 */
export const calendarAfter = (calendar: number, clock: number, seconds: number): number =>
  Math.max(calendar, Math.min(calendar, clock) + seconds);
