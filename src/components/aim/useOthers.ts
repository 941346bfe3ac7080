import { useMemo } from 'react';
import { findCards } from '~/components/identity/find-cards';
import type { Character } from '~/rules/character';
import { findFighter } from '~/rules/encounter/schema';
import type { Card } from '~/schema/card';
import { useList } from '~/store/hooks';
import { useTableCards } from '~/store/link/hooks';

/** The other characters who play by the same rules, in no order. */
export function useOthers({ id, system }: Character): Card[] {
  const cards = useTableCards();
  return useMemo(
    () => cards.filter((card) => card.system === system && card.id !== id && card.binnedAt === null),
    [cards, id, system],
  );
}

/** The same, nearest first: the other side in a fight, then their own, then their group. */
export function useNearestOthers(character: Character, query = ''): Card[] {
  const { id, groupId, role } = character;
  const others = useOthers(character);
  const fighters = useList('encounters').find((encounter) => findFighter(encounter, id))?.fighters;
  return useMemo(() => {
    const fighting = new Set(fighters?.map((fighter) => fighter.id));
    const distance = (card: Card): number =>
      fighting.has(card.id) ? Number(card.role === role) : 2 + Number(card.groupId !== groupId);
    return findCards(others, query, 'name').sort((a, b) => distance(a) - distance(b));
  }, [others, groupId, role, fighters, query]);
}

/** The ids of the foes and of the PCs in the character's fight or, outside one, in their group. */
export function useSides(character: Character): { foes: string[]; pcs: string[] } {
  const others = useOthers(character);
  const fight = useList('encounters').find((encounter) => findFighter(encounter, character.id));
  const near = others.filter(({ id, groupId }) =>
    fight ? findFighter(fight, id) : groupId === character.groupId,
  );
  const idsOf = (role: Card['role']): string[] => near.flatMap((card) => (card.role === role ? card.id : []));
  return { foes: idsOf('npc'), pcs: idsOf('pc') };
}
