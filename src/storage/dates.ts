import { send, type Tables, type UndoableTable } from './db';
import type { RowChange } from './history';

/** Characters carry their own date, and journal entries never need one. */
const DATED = new Set<UndoableTable>(['groups', 'encounters', 'gestalts', 'packs', 'library', 'settings']);

/** A new library entry is left out, since an import may bring thousands. */
const isDated = ({ table, before }: RowChange): boolean =>
  DATED.has(table) && (table !== 'library' || before !== undefined);

/** Notes when rows changed, removals included, so that a backup can be judged row by row. */
export function keepDates(tables: Tables, changes: RowChange[], now: number): void {
  const dates = changes.filter(isDated).map(({ table, key }) => ({ id: `${table} ${key}`, at: now }));
  send(tables, 'dates', dates);
}
