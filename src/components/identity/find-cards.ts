import { SYSTEM_NAMES } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import { hasWords, searchWords } from '~/rules/common/data/search';
import type { Card } from '~/schema/card';

export type Order = 'recent' | 'name' | 'group' | 'system' | 'role';

/** The characters outside the bin that match every word of `query`, in order. */
export function findCards(
  cards: Card[],
  query: string,
  order: Order,
  groups?: ReadonlyMap<string, string>,
): Card[] {
  const groupOf = (card: Card): string => groups?.get(card.groupId ?? '') ?? '';
  const words = searchWords(query);
  const matches = (card: Card): boolean =>
    hasWords(
      `${card.name} ${groupOf(card)} ${card.system ? SYSTEM_NAMES[card.system] : ''}`,
      words.filter((word) => word !== card.role),
    );
  const found = cards.filter((card) => card.binnedAt === null && (words.length === 0 || matches(card)));

  const first: Record<Order, (a: Card, b: Card) => number> = {
    recent: (a, b) => b.updatedAt - a.updatedAt,
    name: () => 0,
    group: (a, b) => Number(!groupOf(a)) - Number(!groupOf(b)) || compareNames(groupOf(a), groupOf(b)),
    system: (a, b) => compareNames(a.system ?? '', b.system ?? ''),
    role: (a, b) => compareNames(b.role, a.role),
  };
  return found.sort((a, b) => first[order](a, b) || compareNames(a.name, b.name));
}
