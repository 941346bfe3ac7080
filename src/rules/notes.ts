import type { Character } from './character';
import { refuse } from './common/refusal';
import { eventAt, type Outcome, type Report, report } from './common/report';

/** A player's own entry, as against one that the app wrote. */
export const isOwnEntry = ({ events }: Report): boolean => events[0]?.kind === 'written';

export function noteAt(clock: number, text: string): Report {
  if (!text.trim()) refuse('Write something first.');
  return report('note', 'Note', { events: [eventAt(clock, 'written', text.trim())] });
}

export const writeNote = <C extends Character>(character: C, text: string): Outcome<C> => ({
  character,
  report: noteAt(character.play.clock, text),
});
