import { refuse } from '~/rules/common/refusal';
import { checked } from '~/schema/checked';
import { isLinked } from '~/schema/link';
import { readRow } from '~/schema/migrate';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import { type Key, keyOf, type Tables, tableOf, type UndoableTable } from './db';
import type { RowChange } from './history';
import { readStored } from './read';

const UNREAD = Symbol('unread');

export const rowAddress = (table: UndoableTable, key: Key): string => `${table}\n${key}`;

/** The changes of one action, staged inside its transaction. Reads see what has been staged. */
export class StagedRows {
  readonly entries: JournalEntry[] = [];
  /** Names the undo step of an action that writes no journal entry here. */
  title?: string;
  readonly #rows = new Map<string, RowChange>();
  /** What each raw row reads as, so that none is checked twice. */
  readonly #checked = new Map<unknown, unknown>();

  constructor(
    readonly tables: Tables,
    readonly now: number,
  ) {}

  /** Reads many rows in one go, ahead of the `get`s that will check them. */
  async prefetch(table: TableName, keys: Key[]): Promise<void> {
    const unread = keys
      .map((key) => ({ table: tableOf(table, key), key }))
      .filter((place) => !this.#rows.has(rowAddress(place.table, place.key)));
    if (unread.length === 0) return;
    const rows = await readStored(this.tables, unread);
    for (const [i, place] of unread.entries()) this.#found(place.table, place.key, rows[i]);
  }

  /** A copy of a stored row that is known to be whole, if one is at hand. */
  protected checkedCopy(_table: UndoableTable, _key: Key, _stored: unknown): unknown {
    return undefined;
  }

  #found(table: UndoableTable, key: Key, stored: unknown): void {
    const address = rowAddress(table, key);
    if (this.#rows.has(address)) return;
    const copy = this.checkedCopy(table, key, stored);
    if (copy) this.#checked.set(copy, copy);
    const row = copy ?? stored;
    this.#rows.set(address, { table, key, before: row, after: row });
  }

  /** Refuses a row that cannot be read, so that no action overwrites it by mistake. */
  async get<T extends TableName>(table: T, key: Key): Promise<Row<T> | undefined> {
    await this.prefetch(table, [key]);
    const raw = this.#rows.get(rowAddress(tableOf(table, key), key))?.after;
    if (raw !== undefined && !this.#checked.has(raw)) {
      const result = readRow(table, raw);
      if (!result.success) refuse('Mindkeep cannot read this saved data, and has left it alone.');
      this.#checked.set(raw, result.output);
    }
    return this.#checked.get(raw) as Row<T> | undefined;
  }

  /** A small table's rows, unchecked, as they will be once what is staged has been written. */
  async all(table: 'gestalts' | 'linkNotes'): Promise<unknown[]> {
    const stored = (await this.tables[table].toArray()) as { id: string }[];
    const rows = new Map<Key, unknown>(stored.map((row) => [row.id, row]));
    for (const change of await this.changes()) if (change.table === table) rows.set(change.key, change.after);
    return [...rows.values()].filter(Boolean);
  }

  put<T extends TableName>(table: T, row: Row<T>): void {
    this.stageChecked(table, checked(table, row));
  }

  protected stageChecked<T extends TableName>(table: T, row: Row<T>): void {
    this.#checked.set(row, row);
    this.stage(table, keyOf(row), row);
  }

  /** Stages a checked row under a key that is known to be free, which spares a read. */
  add<T extends TableName>(table: T, row: Row<T>): void {
    const key = keyOf(row);
    this.#rows.set(rowAddress(table, key), { table, key, before: undefined, after: row });
  }

  remove(table: UndoableTable, key: Key): void {
    this.stage(table, key, undefined);
  }

  /** Stages a row unchecked: one that `readRow` has just returned, or an image of a stored one. */
  stage(table: UndoableTable, key: Key, after: unknown): void {
    if (table === 'characters' && isLinked(key as string))
      refuse('That character lives on a player’s tablet, and only they can make that change.');
    const address = rowAddress(table, key);
    const known = this.#rows.get(address);
    this.#rows.set(address, { table, key, before: known ? known.before : UNREAD, after });
  }

  /** Every staged row, with the stored row that it replaces. */
  async changes(): Promise<RowChange[]> {
    const staged = [...this.#rows.values()];
    const unread = staged.filter((change) => change.before === UNREAD);
    if (unread.length > 0) {
      const stored = await readStored(this.tables, unread);
      unread.forEach((change, i) => {
        change.before = stored[i];
      });
    }
    return staged.filter((change) => change.before !== change.after);
  }
}
