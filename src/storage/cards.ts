import type { Character, System } from '~/rules/character';
import type { Tables } from './db';

/** What lists search and sort by, kept beside each character so that a thousand need not be read whole. */
export type Card = Pick<Character, 'id' | 'name' | 'role' | 'groupId' | 'binnedAt' | 'updatedAt'> & {
  /** Null when the row is not a character that this version can read. */
  system: System | null;
};

const MINUTE_MS = 60_000;

export const cardOf = ({ id, name, system, role, groupId, binnedAt, updatedAt }: Character): Card => ({
  id,
  name,
  system,
  role,
  groupId,
  binnedAt,
  // To the minute, so that most taps leave the card alone.
  updatedAt: updatedAt - (updatedAt % MINUTE_MS),
});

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
