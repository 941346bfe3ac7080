import { uniqBy } from 'es-toolkit';
import { useMemo } from 'react';
import { inboxKey, received } from '~/link/inbox';
import { type Character, nameOf, type System } from '~/rules/character';
import { isOnDevice, type Link, linkedId, type Received, slotOf } from '~/schema/link';
import type { Draft } from '~/store/engine/draft';
import { useLink, useLinkList } from './hooks';
import { usePresence } from './presence';
import { readLink, readRows } from './read';

/** `id` is the one that the whole table uses. `localId` is set on the device that holds the character. */
export type Companion = {
  id: string;
  localId: string | null;
  name: string;
  portrait: string | null;
  system: System;
  live: boolean;
};

/** The id by which the table knows one of a player's own characters, if it was brought to the table. */
export function tableIdOf(link: Link | undefined, localId: string): string | undefined {
  const slot = link?.role === 'player' ? link.characterIds.indexOf(localId) : -1;
  return link && slot >= 0 ? linkedId(link.publicKey, slot) : undefined;
}

function partyOf(
  link: Link | undefined,
  inbox: readonly Received[],
  views: readonly Character[],
  live: readonly string[],
): Companion[] {
  if (!link) return [];
  if (link.role === 'gm')
    return views.map((view) => ({
      id: view.id,
      localId: null,
      name: nameOf(view),
      portrait: view.portrait,
      system: view.system,
      live: live.some((key) => isOnDevice(view.id, key)),
    }));
  const portraits = received(inbox, link.gmKey, 'portraits');
  return (received(inbox, link.gmKey, 'party') ?? []).map(({ id, name, system, ...member }) => ({
    id,
    localId: (isOnDevice(id, link.publicKey) && link.characterIds[slotOf(id)]) || null,
    name,
    portrait: portraits?.find((one) => one.id === id)?.portrait ?? null,
    system,
    live: member.live && live.length > 0,
  }));
}

/** Every player's character at the linked table. Empty on an unlinked device. */
export function useParty(): Companion[] {
  const [link, inbox, views] = [useLink(), useLinkList('linkInbox'), useLinkList('linkedCharacters')];
  const live = usePresence((state) => state.live);
  return useMemo(() => partyOf(link, inbox, views, live), [link, inbox, views, live]);
}

/** The same inside a transaction, as the draft has it. */
export async function readParty(draft: Draft): Promise<Pick<Companion, 'id' | 'localId' | 'name'>[]> {
  const link = await readLink(draft);
  if (link?.role === 'gm') return partyOf(link, [], (await draft.all('linkedCharacters')) as Character[], []);
  return link
    ? partyOf(link, await readRows(draft, 'linkInbox', [inboxKey(link.gmKey, 'party')]), [], [])
    : [];
}

/** Whom a player's character can aim at on other devices. Only their names are known here. */
export function useTableTargets(characterId: string): { id: string; name: string }[] {
  const [link, inbox] = [useLink(), useLinkList('linkInbox')];
  return useMemo(() => {
    const self = tableIdOf(link, characterId);
    if (!self || link?.role !== 'player') return [];
    const fighters = received(inbox, link.gmKey, 'order')?.fighters ?? [];
    const everyone = [...fighters, ...(received(inbox, link.gmKey, 'party') ?? [])];
    return uniqBy(everyone, (one) => one.id).flatMap(({ id, name }) => (id === self ? [] : { id, name }));
  }, [link, inbox, characterId]);
}
