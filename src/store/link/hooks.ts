import { sortBy } from 'es-toolkit';
import { useEffect, useMemo } from 'react';
import { waitingFor } from '~/link/inbox';
import { type Card, cardOf } from '~/schema/card';
import type { Link, LinkRows, Request } from '~/schema/link';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { useList } from '~/store/hooks';
import { type Lists, useStore } from '~/store/store';

const NONE: never[] = [];

/** This device's link, if it has one. */
export const useLink = (): Link | undefined => useList('link')[0];

/** One of the link's tables. An unlinked device does not read it. */
export function useLinkList<N extends keyof LinkRows | 'linkedCharacters'>(name: N): Lists[N][] {
  const isWanted = useLink() !== undefined;
  const rows = useStore((state) => state.lists[name]);
  useEffect(() => {
    if (isWanted && !rows) load({ lists: [name] }).catch(reportFailedRead);
  }, [isWanted, name, rows]);
  return rows ?? NONE;
}

/** The device's own characters, and on the GM's device the linked ones too. */
export function useTableCards(): Card[] {
  const [own, linked] = [useList('cards'), useLinkList('linkedCharacters')];
  // A player's tap changes their character, and seldom its card.
  const linkedCards = JSON.stringify(linked.map(cardOf));
  return useMemo(() => own.concat(JSON.parse(linkedCards)), [own, linkedCards]);
}

/** Every turn of a fight is sent, and only a new round is worth listing. */
const isWithinRound = ({ command }: Request): boolean => command.type === 'passTurn' && !command.newRound;

/** What the GM has asked of linked characters that their devices have yet to do, oldest first. */
export function useWaitingRequests(characterId?: string): Request[] {
  const [link, requests] = [useLink(), useLinkList('linkRequests')];
  return useMemo(() => {
    if (link?.role !== 'gm') return NONE;
    const waiting = link.devices.flatMap((device) => waitingFor(device, requests));
    const listed = waiting.filter(
      (one) => !isWithinRound(one) && (!characterId || one.characterId === characterId),
    );
    return sortBy(listed, ['order']);
  }, [link, requests, characterId]);
}
