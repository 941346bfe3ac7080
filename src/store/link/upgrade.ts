import * as v from 'valibot';
import { DOCUMENTS } from '~/link/documents';
import { FORMAT } from '~/rules/common/character';
import type { Link } from '~/schema/link';
import { readableNotes } from '~/schema/notes';
import { readHistory } from '~/storage/history';
import type { Draft } from '~/store/engine/draft';

/** In format 2, a player's link listed the requests that were in effect, and their undo steps held no such row. */
type OldLink = Link & { done?: { requestId: string; serial: number }[] };

/** In format 2, an aim held one offer. */
function withOffers(note: { body: unknown }): unknown {
  const { offer, ...rest } = note.body as { offer?: { cause: string } };
  return offer ? { ...note, body: { ...rest, cause: offer.cause, offers: [offer] } } : note;
}

async function keepDoneAsRows(draft: Draft, done: NonNullable<OldLink['done']>): Promise<void> {
  const history = await readHistory(draft.tables);
  for (const { requestId, serial } of done) {
    const row = { id: requestId, serial, slot: 0, before: {}, after: {} };
    const isItsStep = ({ gesture }: { gesture: string | null }): boolean =>
      gesture === `request ${requestId} ${serial}`;
    if (!history.undone.some(isItsStep)) draft.put('linkDone', row);
    const head = [...history.done, ...history.undone].find(isItsStep);
    const step = head && (await draft.tables.steps.get(head.id));
    const image = { table: 'linkDone' as const, key: requestId, before: undefined, after: row };
    if (step) await draft.tables.steps.put({ ...step, changes: [...step.changes, image] });
  }
}

/**
 * Brings the rows of a link that an older release made up to this format. Keys, serials and requests stay as they
 * are. Documents and notes are checked as if they had just arrived, and a document that fails is sent again.
 */
export async function upgradeLink(draft: Draft, { done = [], ...link }: OldLink): Promise<Link> {
  if (link.format === FORMAT) return link;
  for (const row of await draft.tables.linkInbox.toArray()) {
    const schema = DOCUMENTS[link.role === 'gm' ? 'up' : 'down'].get(row.name);
    const result = v.safeParse(schema ?? v.never(), row.body);
    if (result.success) draft.put('linkInbox', { ...row, body: result.output });
    else draft.remove('linkInbox', row.id);
  }
  for (const row of await draft.tables.linkNotes.toArray()) {
    const [note] = readableNotes([withOffers(row)]);
    if (note) draft.put('linkNotes', { ...note, at: row.at });
    else draft.remove('linkNotes', row.id);
  }
  await keepDoneAsRows(draft, done);
  return { ...link, format: FORMAT };
}
