import { useMemo } from 'react';
import { received } from '~/link/inbox';
import { nameOf, type System } from '~/rules/character';
import { isOnDevice, type Link, linkedId, slotOf } from '~/schema/link';
import { useLink, useLinkList } from './hooks';
import { usePresence } from './presence';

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

/** Every player's character at the linked table. Empty on an unlinked device. */
export function useParty(): Companion[] {
  const [link, inbox, views] = [useLink(), useLinkList('linkInbox'), useLinkList('linkedCharacters')];
  const live = usePresence((state) => state.live);
  return useMemo(() => {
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
  }, [link, inbox, views, live]);
}
