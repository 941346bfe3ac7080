import { type Character, nameOf } from './character';
import { unlessRefused } from './common/refusal';
import type { Report } from './common/report';
import { duration, type Span } from './common/time';
import { ROUND } from './d20/schema';
import { rulesOf } from './systems';

/** Something that went wrong for someone while time passed. Clocks differ, so `after` counts from the span's start. */
export type Mishap = { name: string; after: number; text: string; grave: boolean };

export const mishapsOf = (before: Character, { events }: Report): Mishap[] =>
  events
    .filter(({ tone }) => tone === 'danger' || tone === 'failure')
    .map(({ clock, text, tone }) => ({
      name: nameOf(before),
      after: clock - before.play.clock,
      text,
      grave: tone === 'danger',
    }));

/** The grave ones first, in the order that they happened. */
export const inOrder = (mishaps: Mishap[]): Mishap[] =>
  mishaps.toSorted((a, b) => Number(b.grave) - Number(a.grave) || a.after - b.after);

export const mishapLine = ({ name, after, text }: Mishap): string =>
  `${name}${after > 0 ? `, after ${duration(after)}` : ''}: ${text}`;

/** Passing time ends a timed sitting, so the rest of it will protect nobody. */
const risen = (character: Character): Character =>
  character.system === 'd20' && character.play.timer
    ? { ...character, play: { ...character.play, timer: null } }
    : character;

/** How many characters a warning tries the span on. */
const MOST_TRIED = 5;

/**
 * What would go wrong in a span, found by passing it for those nearest to trouble. Staying awake
 * brings trouble soonest, so nobody whose outlook is longer than the span need be tried.
 */
export function groupWarning(characters: Character[], span: Span): string | null {
  // The longer round of the two systems.
  const length = span.seconds === 'round' ? ROUND : span.seconds;
  const until = (character: Character): number =>
    rulesOf(character).outlook(risen(character)).seconds ?? Infinity;
  const atRisk = characters
    .filter((character) => until(character) <= length)
    .sort((a, b) => until(a) - until(b));
  const mishaps = atRisk.slice(0, MOST_TRIED).flatMap((character) => {
    const passed = unlessRefused(() => rulesOf(character).passTime(character, span, true));
    return (passed && mishapsOf(character, passed.report).find(({ grave }) => grave)) ?? [];
  });
  if (mishaps.length === 0) return null;
  return `This would happen. ${inOrder(mishaps).map(mishapLine).join(' ')}${atRisk.length > MOST_TRIED ? ' Others are at risk too.' : ''}`;
}
