import { inboxKey } from '~/link/inbox';
import { type Incoming, isLinkTable, LINK_TABLES, type Link } from '~/schema/link';
import { rewriteHistory } from '~/storage/rewrite-history';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { readLink } from './read';

const MOST_NEWS = 5;

/** A change that is the link's own business: it makes no undo step, and leaves any alert showing. */
export const changeLink = <T>(work: (draft: Draft) => Promise<T>): Promise<{ value: T } | undefined> =>
  change(work, { quiet: true, undoable: false });

export const keepLink = (draft: Draft, link: Link): void => draft.put('link', link);

/** Leaves a line under the top bar, until it has been seen. */
export async function addNews(draft: Draft, text: string): Promise<void> {
  const link = await readLink(draft);
  if (link) keepLink(draft, { ...link, news: [...new Set([...(link.news ?? []), text])].slice(-MOST_NEWS) });
}

export const clearNews = (): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft);
    if (link) keepLink(draft, { ...link, news: [] });
  });

/** Stores a document unless a newer copy is there, and says whether it did. */
export async function keepDocument(draft: Draft, document: Incoming): Promise<boolean> {
  const id = inboxKey(document.peer, document.name);
  const old = await draft.tables.linkInbox.get(id);
  if (old && old.serial >= document.serial) return false;
  draft.put('linkInbox', { ...document, id, at: draft.now });
  return true;
}

/** Removes what a link has stored, from the undo stack too. The device's own characters and its last copies stay. */
export async function clearLink(draft: Draft): Promise<void> {
  for (const table of [...LINK_TABLES, 'linkedCharacters'] as const) {
    if (table === 'linkCopies') continue;
    for (const key of await draft.tables[table].toCollection().primaryKeys()) draft.remove(table, key);
  }
  await rewriteHistory(draft.tables, (image) =>
    isLinkTable(image.table) || image.table === 'linkedCharacters' ? null : image,
  );
}

/** Characters who are admitted from now on join this group. */
export const seatNewcomersIn = (groupId: string | null): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    if (link && link.groupId !== groupId) keepLink(draft, { ...link, groupId });
  });
