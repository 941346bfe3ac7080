import type { Card } from '~/schema/card';
import type { Tables } from './db';

/** One card per stored row, even one that never got a card of its own. */
export async function readCards(tables: Tables): Promise<Card[]> {
  const [cards, ids] = await Promise.all([
    tables.cards.toArray(),
    tables.characters.toCollection().primaryKeys(),
  ]);
  const byId = new Map(cards.map((card) => [card.id, card]));
  return (ids as string[]).map(
    (id) =>
      byId.get(id) ?? { id, name: '', system: null, role: 'pc', groupId: null, binnedAt: null, updatedAt: 0 },
  );
}
