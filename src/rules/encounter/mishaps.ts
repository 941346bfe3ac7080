import { sumBy } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { isGrave, isMishap } from '~/rules/common/events';
import { unlessRefused } from '~/rules/common/refusal';
import type { GameEvent, Report } from '~/rules/common/report';
import { duration, gameDay, type Span, timeOfDay } from '~/rules/common/time/time';
import { rulesOf } from '~/rules/systems';
import { latestClock, type Passage, secondsIn, spansFor } from './calendar';

/** Something that went wrong for someone while time passed. `after` counts from the table's time, and `when` says it. */
export type Mishap = { name: string; after: number; when: string; text: string; grave: boolean };

/** "After 40 minutes" would mislead for someone whose clock is not at the table's `now`, so they get the day and hour. */
export const mishapsOf = (
  before: Character,
  { events }: Pick<Report, 'events'>,
  now = before.play.clock,
): Mishap[] =>
  events.filter(isMishap).map((event) => {
    const { clock, text } = event;
    const after = clock - now;
    const since = after > 0 ? `after ${duration(after)}` : '';
    const when = before.play.clock === now ? since : `on day ${gameDay(clock)} at ${timeOfDay(clock)}`;
    return { name: nameOf(before), after, when, text, grave: isGrave(event) };
  });

/** The time from which each of these characters is seen to pass a passage. */
export function startOf(
  characters: Character[],
  calendarOf: (character: Character) => number | null,
  passage: Passage,
): (character: Character) => number {
  const latest = latestClock(characters);
  return (character) => ('until' in passage ? passage.from : undefined) ?? calendarOf(character) ?? latest;
}

/** The grave ones first, in the order that they happened. */
export const inOrder = (mishaps: Mishap[]): Mishap[] =>
  mishaps.toSorted((a, b) => Number(b.grave) - Number(a.grave) || a.after - b.after);

export const mishapLine = ({ name, when, text }: Mishap): string =>
  `${name}${when ? `, ${when}` : ''}: ${text}`;

/** Seconds until trouble at the soonest. Passing time ends a timed sitting, so a forecast that counts on one says nothing. */
function safeFor(character: Character): number {
  const rules = rulesOf(character);
  const { seconds, dayEndsIn = Infinity } = rules.outlook(character);
  return rules.timer(character, 0) ? 0 : Math.min(seconds ?? Infinity, dayEndsIn);
}

function eventsIn(before: Character, spans: Span[]): GameEvent[] {
  let character = before;
  return spans.flatMap((span) => {
    const passed = unlessRefused(() => rulesOf(character).passTime(character, span, true));
    character = passed?.character ?? character;
    return passed?.report.events ?? [];
  });
}

const isForetold = (event: GameEvent): boolean => isGrave(event) || event.kind === 'missedDay';

const foreseen = memoizeByObject((_: Character) => new Map<string, GameEvent[]>());

/** Every button of a table asks at every drawing, and most characters have not changed since the last. */
function foresee(character: Character, spans: Span[]): GameEvent[] {
  const [known, key] = [foreseen(character), JSON.stringify(spans)];
  const events = known.get(key) ?? eventsIn(character, spans).filter(isForetold);
  known.set(key, events);
  return events;
}

/** How many characters a warning names. */
const MOST_NAMED = 5;

/**
 * What would go wrong, found by passing the time for those nearest to trouble. Staying awake
 * brings trouble soonest, so nobody whose outlook is longer than their span need be tried.
 */
export function passageWarning(
  characters: Character[],
  calendarOf: (character: Character) => number | null,
  passage: Passage,
): string | null {
  const atRisk = characters
    .flatMap((character) => {
      const spans = spansFor(character, calendarOf(character), passage);
      const seconds = sumBy(spans, (span) => secondsIn(character, span));
      const falls = rulesOf(character).outlook(character).seconds ?? Number.MAX_VALUE;
      return seconds > 0 && safeFor(character) <= seconds ? [{ character, spans, falls }] : [];
    })
    .sort((a, b) => a.falls - b.falls);
  const mishaps: Mishap[] = [];
  const start = startOf(characters, calendarOf, passage);
  for (const { character, spans } of atRisk) {
    if (mishaps.length > MOST_NAMED) break;
    const [mishap] = inOrder(mishapsOf(character, { events: foresee(character, spans) }, start(character)));
    if (mishap) mishaps.push(mishap);
  }
  if (mishaps.length === 0) return null;
  const named = inOrder(mishaps).slice(0, MOST_NAMED).map(mishapLine);
  return `This would happen. ${named.join(' ')}${mishaps.length > MOST_NAMED ? ' Others are at risk too.' : ''}`;
}
