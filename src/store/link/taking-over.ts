// A player's side of a handover.
import { type Down, MOST_HANDOVERS } from '~/link/documents';
import { inboxKey, received } from '~/link/inbox';
import { refuse } from '~/rules/common/refusal';
import type { PlayerLink } from '~/schema/link';
import type { Draft } from '~/store/engine/draft';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';
import { useLinkList } from './hooks';
import { checkRoomFor } from './player';
import { readLink, readRows } from './read';
import { changeLink, keepLink } from './rows';

export type Offered = NonNullable<Down['handover']>;

/** What the GM is handing to this device, until it is answered. If its import is undone, it is on offer again. */
export function useOffered(link: PlayerLink): Offered | undefined {
  const offered = received(useLinkList('linkInbox'), link.gmKey, 'handover');
  const cards = useList('cards');
  const isLoaded = useStore((state) => !!state.lists.cards);
  const answer = link.handovers?.find(({ id }) => id === offered?.id);
  const isAnswered = answer && (!answer.characterId || cards.some(({ id }) => id === answer.characterId));
  return offered && isLoaded && !isAnswered ? offered : undefined;
}

const answered = (link: PlayerLink, id: string, characterId: string | null): PlayerLink => ({
  ...link,
  handovers: [...(link.handovers ?? []).filter((one) => one.id !== id), { id, characterId }].slice(
    -MOST_HANDOVERS,
  ),
});

/** Brings the character to the table, in the same change as its import. */
export async function acceptHandover(draft: Draft, id: string, characterId: string): Promise<void> {
  const link = (await readLink(draft, 'player')) ?? refuse('This tablet is no longer at the table.');
  const inbox = await readRows(draft, 'linkInbox', [inboxKey(link.gmKey, 'handover')]);
  if (received(inbox, link.gmKey, 'handover')?.id !== id) refuse('The GM is no longer handing this over.');
  const characterIds = [...new Set([...link.characterIds, characterId])];
  checkRoomFor(characterIds);
  // An import is a copy of someone else's, which this is not.
  draft.put('characters', { ...(await draft.character(characterId)), copiedAt: null, binnedAt: null });
  keepLink(draft, { ...answered(link, id, characterId), characterIds });
}

export const declineHandover = (id: string): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'player');
    if (link) keepLink(draft, answered(link, id, null));
  });
