import { sortBy } from 'es-toolkit';
import { useMemo } from 'react';
import { admitted, inboxKey, notesFor } from '~/link/inbox';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import type { Link, LinkRows, Received } from '~/schema/link';
import { isTooLong, MOST_NOTES, type Note, type NoteOf } from '~/schema/notes';
import type { Draft } from '~/store/engine/draft';
import { useLink, useLinkList } from './hooks';
import { readLink, readRows } from './read';

type OwnNote = LinkRows['linkNotes'];

/** `mine` says that this device posted it. */
type Held<N extends Note> = N & { mine: boolean };

export const withoutTime = ({ at: _, ...note }: OwnNote): Note => note;

/** Posts a note, in place of any with its id, as part of a change. It stays until it is removed or grows old. */
export async function postNote(draft: Draft, note: Note): Promise<void> {
  if (isTooLong(note)) refuse('That is too much to send to another tablet.');
  draft.put('linkNotes', { ...note, at: draft.now });
  const others = (await draft.tables.linkNotes.toArray()).filter(({ id }) => id !== note.id);
  for (const { id } of sortBy(others, ['at']).slice(0, 1 - MOST_NOTES)) removeNote(draft, id);
}

export const removeNote = (draft: Draft, id: string): void => draft.remove('linkNotes', id);

/** This device's notes, oldest first, and those addressed to it. Notes of an older format wait for `upgradeLink`. */
function heldNotes(
  link: Link | undefined,
  inbox: readonly Received[],
  own: readonly OwnNote[],
): Held<Note>[] {
  if (link?.format !== FORMAT) return [];
  return [
    ...sortBy(own, ['at']).map((row) => ({ ...withoutTime(row), mine: true })),
    ...notesFor(link, inbox).map((note) => ({ ...note, mine: false })),
  ];
}

export async function readNotes(draft: Draft): Promise<Held<Note>[]> {
  const link = await readLink(draft);
  if (!link) return [];
  const peers = link.role === 'gm' ? admitted(link).map(({ key }) => key) : [link.gmKey];
  const ids = peers.map((peer) => inboxKey(peer, 'notes'));
  return heldNotes(
    link,
    await readRows(draft, 'linkInbox', ids),
    (await draft.all('linkNotes')) as OwnNote[],
  );
}

export const ofKind = <N extends Note, K extends Note['kind']>(notes: N[], kind: K): (N & NoteOf<K>)[] =>
  notes.filter((note): note is N & NoteOf<K> => note.kind === kind);

export function useNotes<K extends Note['kind']>(kind: K): Held<NoteOf<K>>[] {
  const [link, inbox, own] = [useLink(), useLinkList('linkInbox'), useLinkList('linkNotes')];
  return useMemo(() => ofKind(heldNotes(link, inbox, own), kind), [link, inbox, own, kind]);
}
