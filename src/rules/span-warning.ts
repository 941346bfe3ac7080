import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import type { Character } from './character';
import { type EventKind, isGrave } from './common/events';
import { unlessRefused } from './common/refusal';
import type { GameEvent } from './common/report';
import { HOUR, roughDuration, type Span } from './common/time/time';
import { rulesOf } from './systems';

const FORETOLD: Partial<Record<EventKind, string>> = {
  passedOut: 'Would pass out',
  knockedOut: 'Would be knocked out',
  dying: 'Would be dying',
};

/** "after 40 minutes". */
const fromNow = (character: Character, clock: number): string =>
  clock > character.play.clock ? `after ${roughDuration(clock - character.play.clock)}` : 'at once';

const isMissedDay = ({ kind }: GameEvent): boolean => kind === 'missedDay';

const isGraveOrSetback = (event: GameEvent): boolean => isGrave(event) || event.kind === 'setback';

export const AN_HOUR: Span = { activity: 'awake', seconds: HOUR };

const isWithinAnHour = ({ activity, seconds }: Span): boolean =>
  activity === 'awake' && (seconds === 'round' || seconds < HOUR);

/** Remembered, since several buttons ask about one span. */
const troublesIn = memoizeByObject((character: Character) =>
  memoizeByObject((span: Span): GameEvent[] => {
    // Most hours are quiet, and then so is any part of one.
    if (isWithinAnHour(span) && troublesIn(character)(AN_HOUR).length === 0) return [];
    const events = unlessRefused(() => rulesOf(character).passTime(character, span))?.report.events ?? [];
    return events.filter((event) => isMissedDay(event) || isGraveOrSetback(event));
  }),
);

export const missesDay = (character: Character, span: Span): boolean =>
  troublesIn(character)(span).some(isMissedDay);

/**
 * What would go wrong in a span, found by passing it: a missed day, and the first mishap. `when` words
 * a moment on the character's clock.
 */
export function spanWarning(
  character: Character,
  span: Span,
  when = (clock: number): string => fromNow(character, clock),
): string | null {
  const events = troublesIn(character)(span);
  const missed = events.some(isMissedDay) && 'Would miss a day of meditation, which adds Strain.';
  const mishap = events.find(isGraveOrSetback);
  return [missed, mishap && foretell(mishap, character, when)].filter(Boolean).join(' ') || null;
}

function foretell(
  { kind, clock, text }: GameEvent,
  character: Character,
  when: (clock: number) => string,
): string {
  if (kind === 'setback' && clock === character.play.clock) return text;
  const foretold = FORETOLD[kind];
  return foretold ? `${foretold} ${when(clock)}.` : `This would happen ${when(clock)}. ${text}`;
}
