import { useMemo } from 'react';
import { GM } from '~/schema/link';
import type { Note, NoteOf } from '~/schema/notes';
import { ofKind, useNotes } from './notes';

export type Aim = NoteOf<'aim'>;

/** The ids of the aims that the GM has dealt with. */
export const settledIds = (notes: Note[]): string[] =>
  ofKind(notes, 'settled').flatMap(({ from, body }) => (from === GM ? body : []));

/** The aims that this device has sent or been sent, each with whether the GM has dealt with it. */
export function useAims(): (Aim & { isSettled: boolean })[] {
  const [aims, answers] = [useNotes('aim'), useNotes('settled')];
  return useMemo(() => {
    const ids = new Set(settledIds(answers));
    return aims.map((aim) => ({ ...aim, isSettled: ids.has(aim.id) }));
  }, [aims, answers]);
}
