import { type Character, nameOf } from '~/rules/character';
import { isGrave, isMishap } from '~/rules/common/events';
import { unlessRefused } from '~/rules/common/refusal';
import type { Report } from '~/rules/common/report';
import { duration } from '~/rules/common/time/time';
import { rulesOf } from '~/rules/systems';
import { type Passage, secondsIn, spanFor } from './calendar';

/** Something that went wrong for someone while time passed. Clocks differ, so `after` counts from the span's start. */
export type Mishap = { name: string; after: number; text: string; grave: boolean };

export const mishapsOf = (before: Character, { events }: Report): Mishap[] =>
  events.filter(isMishap).map((event) => ({
    name: nameOf(before),
    after: event.clock - before.play.clock,
    text: event.text,
    grave: isGrave(event),
  }));

/** The grave ones first, in the order that they happened. */
export const inOrder = (mishaps: Mishap[]): Mishap[] =>
  mishaps.toSorted((a, b) => Number(b.grave) - Number(a.grave) || a.after - b.after);

export const mishapLine = ({ name, after, text }: Mishap): string =>
  `${name}${after > 0 ? `, after ${duration(after)}` : ''}: ${text}`;

/** Seconds until trouble at the soonest. Passing time ends a timed sitting, so a forecast that counts on one says nothing. */
function safeFor(character: Character): number {
  const rules = rulesOf(character);
  return rules.timer(character, 0) ? 0 : (rules.outlook(character).seconds ?? Infinity);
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
      const span = spanFor(character, calendarOf(character), passage);
      const safe = safeFor(character);
      return span && safe <= secondsIn(character, span) ? [{ character, span, safe }] : [];
    })
    .sort((a, b) => a.safe - b.safe);
  const mishaps: Mishap[] = [];
  for (const { character, span } of atRisk) {
    if (mishaps.length > MOST_NAMED) break;
    const passed = unlessRefused(() => rulesOf(character).passTime(character, span, true));
    const mishap = passed && mishapsOf(character, passed.report).find(({ grave }) => grave);
    if (mishap) mishaps.push(mishap);
  }
  if (mishaps.length === 0) return null;
  const named = inOrder(mishaps).slice(0, MOST_NAMED).map(mishapLine);
  return `This would happen. ${named.join(' ')}${mishaps.length > MOST_NAMED ? ' Others are at risk too.' : ''}`;
}
