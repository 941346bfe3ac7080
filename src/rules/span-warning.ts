import type { Character } from './character';
import { type EventKind, isGrave } from './common/events';
import { unlessRefused } from './common/refusal';
import { roughDuration, type Span } from './common/time/time';
import { rulesOf } from './systems';

const FORETOLD: Partial<Record<EventKind, string>> = {
  passedOut: 'Would pass out',
  knockedOut: 'Would be knocked out',
  dying: 'Would be dying',
};

/** The first thing that would go wrong in a span, found by passing it. */
export function spanWarning(character: Character, span: Span): string | null {
  const passed = unlessRefused(() => rulesOf(character).passTime(character, span));
  const event = passed?.report.events.find((each) => isGrave(each) || each.kind === 'setback');
  if (!event) return null;
  const wait = event.clock - character.play.clock;
  if (event.kind === 'setback' && wait === 0) return event.text;
  const when = wait > 0 ? `after ${roughDuration(wait)}` : 'at once';
  const foretold = FORETOLD[event.kind];
  return foretold ? `${foretold} ${when}.` : `This would happen ${when}. ${event.text}`;
}
