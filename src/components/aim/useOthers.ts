import { useMemo } from 'react';
import { findCards } from '~/components/find-cards';
import type { Character } from '~/rules/character';
import type { Card } from '~/schema/card';
import { useTableCards } from '~/store/link/hooks';

const NO_GROUPS = new Map<string, string>();

/** The other characters who play by the same rules, those of the same group first. */
export function useOthers({ id, system, groupId }: Character, query = ''): Card[] {
  const cards = useTableCards();
  return useMemo(() => {
    const others = cards.filter((card) => card.system === system && card.id !== id);
    const isAway = (card: Card): number => Number(card.groupId !== groupId);
    return findCards(others, NO_GROUPS, query, 'name').sort((a, b) => isAway(a) - isAway(b));
  }, [cards, id, system, groupId, query]);
}
