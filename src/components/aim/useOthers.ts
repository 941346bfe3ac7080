import { useMemo } from 'react';
import { findCards } from '~/components/find-cards';
import type { Character } from '~/rules/character';
import { findFighter } from '~/rules/encounter/schema';
import type { Card } from '~/schema/card';
import { useList } from '~/store/hooks';
import { useTableCards } from '~/store/link/hooks';

/** The other characters who play by the same rules, nearest first: the other side in a fight, then their own, then their group. */
export function useOthers({ id, system, groupId, role }: Character, query = ''): Card[] {
  const cards = useTableCards();
  const fighters = useList('encounters').find((encounter) => findFighter(encounter, id))?.fighters;
  return useMemo(() => {
    const others = cards.filter((card) => card.system === system && card.id !== id);
    const fighting = new Set(fighters?.map((fighter) => fighter.id));
    const distance = (card: Card): number =>
      fighting.has(card.id) ? Number(card.role === role) : 2 + Number(card.groupId !== groupId);
    return findCards(others, query, 'name').sort((a, b) => distance(a) - distance(b));
  }, [cards, id, system, groupId, role, fighters, query]);
}
