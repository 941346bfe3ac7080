import { inboxKey } from '~/link/inbox';
import { type Incoming, LINK_TABLES, type Link } from '~/schema/link';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';

/** A change that is the link's own business: it makes no undo step, and leaves any alert showing. */
export const changeLink = <T>(work: (draft: Draft) => Promise<T>): Promise<{ value: T } | undefined> =>
  change(work, { quiet: true, undoable: false });

export async function readLink<R extends Link['role']>(
  draft: Draft,
  role: R,
): Promise<Extract<Link, { role: R }> | undefined> {
  const link = await draft.tables.link.get('link');
  return link?.role === role ? (link as Extract<Link, { role: R }>) : undefined;
}

export const keepLink = (draft: Draft, link: Link): void => draft.put('link', link);

/** Stores a document unless a newer copy is there, and says whether it did. */
export async function keepDocument(draft: Draft, document: Incoming): Promise<boolean> {
  const id = inboxKey(document.peer, document.name);
  const old = await draft.tables.linkInbox.get(id);
  if (old && old.serial >= document.serial) return false;
  draft.put('linkInbox', { ...document, id, at: draft.now });
  return true;
}

/** Removes all that a link has stored. The device's own characters are not touched. */
export async function clearLink(draft: Draft): Promise<void> {
  for (const table of [...LINK_TABLES, 'linkedCharacters'] as const) {
    const keys = await draft.tables[table].toCollection().primaryKeys();
    for (const key of keys) draft.remove(table, key);
  }
}
