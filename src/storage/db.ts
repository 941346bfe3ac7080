import Dexie, { type Collection, type Table, type Transaction } from 'dexie';
import type { Character } from '~/rules/character';
import type { Card } from '~/schema/card';
import { isLinked, type LinkRows } from '~/schema/link';
import type { Row, TableName } from '~/schema/rows';
import { reconnecting, watchClearing, watchVersion } from './connection';
import type { History, Step } from './history';

/** The tables whose rows a commit can change, and so an undo step can hold. */
export type UndoableTable = TableName | 'restorePoints' | 'linkedCharacters' | keyof LinkRows;

export type JournalKey = [characterId: string, serial: number];
export type Key = string | JournalKey;

export const keyOf = (row: Row<TableName>): Key => ('id' in row ? row.id : [row.characterId, row.serial]);

/** The character is kept as it was stored, and is migrated when it is restored. */
export type RestorePoint = { characterId: string; at: number; reason: string; character: unknown };

/** Rows that players own are `unknown` until `readRow` has checked them. */
export type Tables = Record<TableName, Table<unknown, Key>> & {
  cards: Table<Card, Character['id']>;
  /** When each small row was last written or removed, under its table's name and its key. */
  dates: Table<{ id: string; at: number }, string>;
  history: Table<History, History['id']>;
  steps: Table<Step, Step['id']>;
  restorePoints: Table<RestorePoint, Key>;
  /** The GM's views of players' characters. They are kept apart, so that no backup or export holds them. */
  linkedCharacters: Table<unknown, Key>;
} & { [T in keyof LinkRows]: Table<LinkRows[T], Key> };

/** The table in which a row lies. */
export const tableOf = (table: TableName, key: Key): UndoableTable =>
  table === 'characters' && isLinked(key as string) ? 'linkedCharacters' : table;

export const db = new Dexie('mindkeep', {
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
}) as Dexie & Tables;

// Dexie would otherwise track every read and write for hooks and live queries, which Mindkeep does not use,
// and on 127.0.0.1 record a stack for each.
for (const name of ['HooksMiddleware', 'Observability', 'Cache']) db.unuse({ stack: 'dbcore', name });
Dexie.debug = false;

// No secondary indexes: every query is by primary key, which keeps a tap's writes cheap.
// Rows are migrated as they are read. A new format still needs a new version, which shuts out older tabs.
db.version(3).stores({
  characters: 'id',
  journal: '[characterId+serial]',
  gestalts: 'id',
  groups: 'id',
  encounters: 'id',
  packs: 'id',
  library: 'id',
  settings: 'id',
  sources: 'id',
  cards: 'id',
  dates: 'id',
  history: 'id',
  steps: 'id',
  restorePoints: '[characterId+at]',
  link: 'id',
  linkInbox: 'id',
  linkRequests: 'id',
  linkNotes: 'id',
  linkCopies: 'id',
  linkDone: 'id',
  linkedCharacters: 'id',
  birthmark: 'id',
});

const refuseIfOutdated = watchVersion(db);
const { refuseIfCleared, onDropped } = watchClearing(db);

export { onDropped };

/** Await nothing but these tables inside `work`: anything else commits the transaction early. It may be run twice. */
export const transact = <T>(mode: 'r' | 'rw', work: (tables: Tables) => Promise<T>): Promise<T> =>
  reconnecting(db, (committing) =>
    db.transaction(mode, db.tables, async (transaction) => {
      refuseIfCleared();
      if (mode === 'rw') refuseIfOutdated();
      const result = await work(transaction as unknown as Tables);
      if (mode === 'rw') {
        committing();
        // Left to itself, the browser would first wait for an answer to every write.
        transaction.idbtrans.commit();
      }
      return result;
    }),
  );

/** Dexie would cancel the error, and with it the abort that a failed write must cause. */
const letAbort = (error: Event): void => error.stopPropagation();

/**
 * Puts and removes rows without waiting for an answer, which Dexie's tables cannot do.
 * The transaction is the answer: it fails as a whole if any of them does.
 */
export function send(tables: Tables, name: keyof Tables, rows: unknown[], removed: IDBValidKey[] = []): void {
  if (rows.length + removed.length === 0) return;
  const store = (tables as unknown as Transaction).idbtrans.objectStore(name);
  for (const row of rows) store.put(row).onerror = letAbort;
  for (const key of removed) store.delete(key).onerror = letAbort;
}

/** The bounds of one character's rows in a table keyed by character first. */
export const boundsOf = (characterId: string): [lower: unknown[], upper: unknown[]] => [
  [characterId, Dexie.minKey],
  [characterId, Dexie.maxKey],
];

export const rowsOf = <R, K>(table: Table<R, K>, characterId: string): Collection<R, K> =>
  table.where(':id').between(...boundsOf(characterId));
