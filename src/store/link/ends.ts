// What a session needs from the store, at either end of a link.
import { sortBy } from 'es-toolkit';
import type { Outgoing } from '~/link/exchange';
import { gmDocuments } from '~/link/gm-end';
import { REQUESTS_REMEMBERED } from '~/link/instructions';
import { playerDocuments } from '~/link/player-end';
import { LINK_TABLES, type Link } from '~/schema/link';
import type { load } from '~/store/engine/load';
import { isCharacter, type State } from '~/store/store';
import { keepLastCopies } from './copies';
import { dueInstructions, issueInstructions } from './gm';
import { offeredCharacters, ownOfferedIds } from './handing-over';
import { withoutTime } from './notes';
import { dueFromGm, leaveGmsFight } from './player';
import { usePresence } from './presence';
import { readLink } from './read';
import { changeLink, clearLink, keepLink } from './rows';
import { upgradeLink } from './upgrade';

/** Takes the link from any other tab. Resolves to undefined if there is none to take. */
export async function takeLink(): Promise<Link | undefined> {
  const taken = await changeLink(async (draft) => {
    const old = await readLink(draft);
    if (!old) return undefined;
    const link = { ...(await upgradeLink(draft, old)), epoch: old.epoch + 1 };
    keepLink(draft, link);
    const done = sortBy(await draft.tables.linkDone.toArray(), ['serial']);
    for (const { id } of done.slice(0, -REQUESTS_REMEMBERED)) draft.remove('linkDone', id);
    return link;
  });
  return taken?.value;
}

/** Ends the link on the GM's device, or leaves it on a player's. The session then tells the others. */
export const unlink = async (): Promise<unknown> =>
  (await leaveGmsFight()) &&
  changeLink(async (draft) => {
    await keepLastCopies(draft, await draft.tables.linkedCharacters.toCollection().primaryKeys());
    await clearLink(draft);
  });

/** Stores that these devices were in touch just now, so that a reload does not lose how long one has been away. */
export const markHeard = (keys: readonly string[]): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft);
    const heard = Object.fromEntries(keys.map((key) => [key, draft.now]));
    if (link) keepLink(draft, { ...link, heard: { ...link.heard, ...heard } });
  });

/** What the mirror must hold for `outgoing`. */
export const needsOf = (link: Link): Parameters<typeof load>[0] =>
  link.role === 'gm'
    ? { lists: [...LINK_TABLES, 'linkedCharacters', 'cards', 'encounters'], characters: ownOfferedIds(link) }
    : { lists: LINK_TABLES, characters: link.characterIds, latest: link.characterIds };

export function outgoing(link: Link, state: State): Outgoing {
  const { lists, characters, latest } = state;
  const { linkInbox: inbox = [], linkDone: done = [], cards = [], encounters = [] } = lists;
  const notes = lists.linkNotes?.map(withoutTime) ?? [];
  if (link.role === 'gm') {
    const views = (lists.linkedCharacters ?? []).map(({ id }) => characters.get(id)).filter(isCharacter);
    const [offered, { live }] = [offeredCharacters(link, state), usePresence.getState()];
    return gmDocuments({ link, inbox, notes, views, encounters, cards, offered, live });
  }
  const chosen = link.characterIds.map((id) => {
    const character = characters.get(id);
    return isCharacter(character) && character.binnedAt === null
      ? { character, entries: latest.get(id) ?? [] }
      : null;
  });
  return playerDocuments({ link, inbox, notes, done, chosen });
}

/** The next job that keeps this device in step, if there is one. It resolves to undefined if storage failed. */
export function dueWork(link: Link, { lists }: State): (() => Promise<unknown>) | null {
  const { linkInbox = [], linkRequests = [] } = lists;
  if (link.role === 'player') return dueFromGm(link, linkInbox);
  return dueInstructions(link, linkRequests, linkInbox) && issueInstructions;
}
