import { sortBy } from 'es-toolkit';
import { useMemo } from 'react';
import * as v from 'valibot';
import { playersNotes, received } from '~/link/inbox';
import { refuse } from '~/rules/common/refusal';
import { isLinked, type LinkRows, MOST_NOTE_LENGTH, MOST_NOTES, type Note } from '~/schema/link';
import type { Draft } from '~/store/engine/draft';
import { useLink, useLinkList } from './hooks';

export type { Note };

export const withoutTime = ({ at: _, ...note }: LinkRows['linkNotes']): Note => note;

/** Posts a note, in place of any with its id, as part of a change. It stays until it is removed or grows old. */
export async function postNote(draft: Draft, note: Note): Promise<void> {
  if (JSON.stringify(note.body).length > MOST_NOTE_LENGTH)
    refuse('That is too much to send to another tablet.');
  draft.put('linkNotes', { ...note, at: draft.now });
  const others = (await draft.tables.linkNotes.toArray()).filter(({ id }) => id !== note.id);
  for (const { id } of sortBy(others, ['at']).slice(0, 1 - MOST_NOTES)) removeNote(draft, id);
}

export const removeNote = (draft: Draft, id: string): void => draft.remove('linkNotes', id);

/** This device's notes of one kind, oldest first, and those addressed to it. One that fails the schema is left out. */
export function useNotes<T>(
  kind: string,
  schema: v.GenericSchema<unknown, T>,
): (Note<T> & { mine: boolean })[] {
  const [link, inbox, own] = [useLink(), useLinkList('linkInbox'), useLinkList('linkNotes')];
  return useMemo(() => {
    if (!link) return [];
    const others =
      link.role === 'gm'
        ? playersNotes(link, inbox).filter(({ to }) => !to.every(isLinked))
        : (received(inbox, link.gmKey, 'notes') ?? []);
    return [
      ...sortBy(own, ['at']).map((row) => ({ ...withoutTime(row), mine: true })),
      ...others.map((note) => ({ ...note, mine: false })),
    ].flatMap((note) => {
      if (note.kind !== kind) return [];
      const body = v.safeParse(schema, note.body);
      return body.success ? { ...note, body: body.output } : [];
    });
  }, [link, inbox, own, kind, schema]);
}
