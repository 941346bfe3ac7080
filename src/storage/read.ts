import { readable } from '~/schema/migrate';
import type { JournalEntry } from '~/schema/rows';
import { type JournalKey, type Key, keyOf, rowsOf, type Tables, type UndoableTable } from './db';

/** Past this many journal entries, one request for each takes seconds. */
export const MANY_ENTRIES = 1_000;

/** One request per character: one per entry is far slower for an undone import or an emptied bin. */
async function readWholeJournals(tables: Tables, keys: JournalKey[]): Promise<unknown[]> {
  const ids = [...new Set(keys.map(([id]) => id))];
  const journals = await Promise.all(ids.map((id) => rowsOf(tables.journal, id).toArray()));
  const byKey = new Map(journals.flat().map((row) => [String(keyOf(row as JournalEntry)), row]));
  return keys.map((key) => byKey.get(String(key)));
}

/** The stored rows at `places`, unchecked and in the same order. */
export async function readStored(
  tables: Tables,
  places: { table: UndoableTable; key: Key }[],
): Promise<unknown[]> {
  const rows = new Map<unknown, unknown>();
  for (const table of new Set(places.map((place) => place.table))) {
    const ofTable = places.filter((place) => place.table === table);
    const keys = ofTable.map((place) => place.key);
    const stored = await (table === 'journal' && keys.length > MANY_ENTRIES
      ? readWholeJournals(tables, keys as JournalKey[])
      : tables[table].bulkGet(keys));
    for (const [i, place] of ofTable.entries()) rows.set(place, stored[i]);
  }
  return places.map((place) => rows.get(place));
}

/** A character's newest journal entries that have not been undone, newest first. */
export async function readLatest(
  tables: Tables,
  characterId: string,
  wanted: number,
): Promise<JournalEntry[]> {
  for (let limit = wanted; ; limit *= 4) {
    const rows = await rowsOf(tables.journal, characterId).reverse().limit(limit).toArray();
    const standing = rows.filter((row) => !(row as JournalEntry).undone);
    if (standing.length >= wanted || rows.length < limit)
      return readable('journal', standing.slice(0, wanted));
  }
}
