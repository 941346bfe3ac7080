import type { Character } from './character';
import { refuse } from './common/refusal';
import { type Outcome, type Report, report } from './common/report';

const TITLE = 'Note';

/** A player's own entry, as against one that the app wrote. */
export const isOwnEntry = ({ kind, title }: Report): boolean => kind === 'note' && title === TITLE;

export function noteAt(clock: number, text: string): Report {
  if (!text.trim()) refuse('Write something first.');
  return report('note', TITLE, { events: [{ clock, text: text.trim(), tone: 'plain' }] });
}

export const writeNote = <C extends Character>(character: C, text: string): Outcome<C> => ({
  character,
  report: noteAt(character.play.clock, text),
});
