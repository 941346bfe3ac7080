import type { Character } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { checked, checkedSince } from '~/schema/checked';
import { isLinked, isLinkTable, type LinkRows } from '~/schema/link';
import { readRow } from '~/schema/migrate';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import { type Key, keyOf, type Tables, tableOf, type UndoableTable } from './db';
import type { RowChange } from './history';
import { readStored } from './read';

const UNREAD = Symbol('unread');

export const rowAddress = (table: UndoableTable, key: Key): string => `${table}\n${key}`;

/** What each table holds. */
type Rows = { [T in TableName]: Row<T> } & LinkRows & { linkedCharacters: Character };

/** The changes of one action, staged inside its transaction. Reads see what has been staged. */
export class StagedRows {
  readonly entries: JournalEntry[] = [];
  /** Names the undo step of an action that writes no journal entry here. */
  title?: string;
  readonly #rows = new Map<string, RowChange>();
  /** What each stored row reads as. */
  readonly #read = new Map<unknown, unknown>();

  /** `reuse` may swap a stored row for an equal copy that has been checked already. */
  constructor(
    readonly tables: Tables,
    readonly now: number,
    private readonly reuse = (_table: UndoableTable, _key: Key, stored: unknown): unknown => stored,
  ) {}

  /** Reads many rows in one go, ahead of the `get`s that will check them. */
  async prefetch(table: TableName, keys: Key[]): Promise<void> {
    const unread = keys
      .map((key) => ({ table: tableOf(table, key), key }))
      .filter((place) => !this.#rows.has(rowAddress(place.table, place.key)));
    if (unread.length === 0) return;
    const stored = await readStored(this.tables, unread);
    for (const [i, place] of unread.entries()) {
      const address = rowAddress(place.table, place.key);
      if (this.#rows.has(address)) continue;
      const row = this.reuse(place.table, place.key, stored[i]);
      this.#rows.set(address, { ...place, before: row, after: row });
    }
  }

  /** Refuses a row that cannot be read, so that no action overwrites it by mistake. */
  async get<T extends TableName>(table: T, key: Key): Promise<Row<T> | undefined> {
    await this.prefetch(table, [key]);
    const raw = this.#rows.get(rowAddress(tableOf(table, key), key))?.after;
    if (raw !== undefined && !this.#read.has(raw)) {
      const result = readRow(table, raw);
      if (!result.success) refuse('Mindkeep cannot read this saved data, and has left it alone.');
      this.#read.set(raw, result.output);
    }
    return this.#read.get(raw) as Row<T> | undefined;
  }

  /** A small table's rows, unchecked, as they will be once what is staged has been written. */
  async all(table: Exclude<keyof Rows, 'journal'>): Promise<unknown[]> {
    const stored = (await this.tables[table].toArray()) as { id: string }[];
    const rows = new Map<Key, unknown>(stored.map((row) => [row.id, row]));
    for (const change of await this.changes()) if (change.table === table) rows.set(change.key, change.after);
    return [...rows.values()].filter(Boolean);
  }

  /** Stages a row, and refuses one that could not be read back. */
  put<T extends keyof Rows>(table: T, row: Rows[T]): void {
    const key = keyOf(row as Row<TableName>);
    this.restore({ table, key, after: this.#checked(table, key, row) });
  }

  #checked(table: keyof Rows, key: Key, row: unknown): unknown {
    // The link's rows are this device's own, or were checked on arrival.
    if (isLinkTable(table)) return row;
    if (table !== 'characters' && table !== 'linkedCharacters')
      return checked<TableName>(table, row as Row<TableName>);
    const last = this.#rows.get(rowAddress(table, key))?.after;
    return checkedSince(this.#read.get(last) ?? last, row as Character);
  }

  remove(table: UndoableTable, key: Key): void {
    this.restore({ table, key, after: undefined });
  }

  /** Stages a row just as an undo step holds it, in whatever format that is. */
  restore({ table, key, after }: Omit<RowChange, 'before'>): void {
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
