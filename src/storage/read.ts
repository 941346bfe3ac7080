import { readRow } from '~/formats/migrate';
import type { JournalEntry, Row, TableName } from '~/formats/rows';
import { boundsOf, type Key, type Tables } from './db';

/** The rows that can be read, out of those stored. */
export const readable = <T extends TableName>(table: T, stored: unknown[]): Row<T>[] =>
  stored.flatMap((raw) => {
    const result = readRow(table, raw);
    return result.success ? [result.output] : [];
  });

/** The stored rows at `places`, unchecked and in the same order. */
export async function readStored(
  tables: Tables,
  places: { table: TableName; key: Key }[],
): Promise<unknown[]> {
  const rows = new Map<unknown, unknown>();
  for (const table of new Set(places.map((place) => place.table))) {
    const ofTable = places.filter((place) => place.table === table);
    const stored = await tables[table].bulkGet(ofTable.map((place) => place.key));
    for (const [i, place] of ofTable.entries()) rows.set(place, stored[i]);
  }
  return places.map((place) => rows.get(place));
}

/** A page of a character's journal, newest first, from just below the serial `before`. */
export async function readJournal(
  tables: Tables,
  characterId: string,
  limit: number,
  before?: number,
): Promise<JournalEntry[]> {
  const [lower, upper] = boundsOf(characterId);
  const stored = await tables.journal
    .where(':id')
    .between(lower, before === undefined ? upper : [characterId, before])
    .reverse()
    .limit(limit)
    .toArray();
  return readable('journal', stored);
}
