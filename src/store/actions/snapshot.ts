import { type OnProgress, ROWS_PER_SLICE } from '~/formats/file/progress';
import type { RowDate, Unreadable } from '~/formats/file/schema';
import { type Contents, contentsOf, TABLES } from '~/schema/contents';
import { readable, readRow } from '~/schema/migrate';
import { ownerOf } from '~/schema/source';
import { rowsOf, transact } from '~/storage/db';

type Snapshot = { contents: Contents; dates: RowDate[]; unreadable: Unreadable[] };

/** Everything that players own, as it stood at one instant. */
export async function readSnapshot(onProgress?: OnProgress): Promise<Snapshot> {
  const [dates, ...stored] = await transact('r', (tables) =>
    Promise.all([tables.dates.toArray(), ...TABLES.map((table) => tables[table].toArray())]),
  );
  const total = stored.reduce((sum, rows) => sum + rows.length, 0);
  const contents = contentsOf();
  const unreadable: Unreadable[] = [];
  let done = 0;
  for (const [index, table] of TABLES.entries()) {
    for (const row of stored[index] ?? []) {
      const result = readRow(table, row);
      if (result.success) (contents[table] as unknown[]).push(result.output);
      else unreadable.push({ table, row });
      if (++done % ROWS_PER_SLICE === 0) await onProgress?.(done / total);
    }
  }
  // Undoing a character's creation leaves its entries behind, in case of a redo.
  const ids = new Set(stored[TABLES.indexOf('characters')]?.map((row) => (row as { id: string }).id));
  contents.journal = contents.journal.filter((entry) => ids.has(entry.characterId));
  const owners = new Set([
    ...[...ids].map((id) => `characters ${id}`),
    ...contents.packs.map(({ id }) => `packs ${id}`),
  ]);
  contents.sources = contents.sources.filter((source) => owners.has(ownerOf(source)));
  return { contents, dates, unreadable };
}

type Shared = Pick<Contents, 'characters' | 'journal'>;

export const readShared = (ids: readonly string[], withJournal: boolean): Promise<Shared> =>
  transact('r', async (tables) => {
    const characters = readable('characters', await tables.characters.bulkGet([...ids]));
    const journals = withJournal ? characters.map(({ id }) => rowsOf(tables.journal, id).toArray()) : [];
    return { characters, journal: readable('journal', (await Promise.all(journals)).flat()) };
  });
