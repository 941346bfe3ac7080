import { useEffect, useMemo } from 'react';
import type { Waiting } from '~/link/waiting';
import type { Character } from '~/rules/character';
import { type Card, cardOf } from '~/schema/card';
import type { Link, LinkRows } from '~/schema/link';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { useList } from '~/store/hooks';
import { type Lists, useStore } from '~/store/store';
import { useCharacters } from '~/store/useCharacters';
import { waitingShown } from './expected';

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

/** The linked characters on the GM's device, each with what waits for it applied. */
export function useLinkedCharacters(): Character[] {
  const views = useLinkList('linkedCharacters');
  return useCharacters(useMemo(() => views.map(({ id }) => id), [views]));
}

/** Every turn of a fight is sent, and only a new round is worth listing. */
const isWithinRound = ({ command }: Waiting): boolean => command?.type === 'passTurn' && !command.newRound;

/** What the GM has asked of a linked character, or of all, that their devices have yet to do, oldest first. */
export function useWaitingRequests(characterId?: string): Waiting[] {
  // As text, so that a tile is drawn again only when what waits for it changes.
  const text = useStore(({ lists }) => {
    const all = waitingShown(lists);
    const waiting = characterId ? (all.get(characterId) ?? []) : [...all.values()].flat();
    return JSON.stringify(waiting.filter((one) => !isWithinRound(one)));
  });
  return useMemo(() => JSON.parse(text), [text]);
}
