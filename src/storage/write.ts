import type { Table } from 'dexie';
import { groupBy, isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { type Card, cardOf } from '~/schema/card';
import { readRow } from '~/schema/migrate';
import { type JournalKey, send, type Tables, type UndoableTable } from './db';
import type { RowChange } from './history';
import { MANY_ENTRIES } from './read';

function cardFor(row: unknown): Card | undefined {
  if (row === undefined || row === null) return undefined;
  const result = readRow('characters', row);
  return result.success ? cardOf(result.output) : undefined;
}

/** Deletes a character's entries as one range, unless an entry that stays lies among them. */
async function deleteEntries(journal: Table, keys: JournalKey[]): Promise<unknown> {
  const sorted = keys.toSorted((a, b) => a[1] - b[1]);
  const range = journal.where(':id').between(sorted[0], sorted.at(-1), true, true);
  const doomed = new Set(keys.map(([, serial]) => serial));
  const stored = (await range.primaryKeys()) as JournalKey[];
  return stored.every(([, serial]) => doomed.has(serial)) ? range.delete() : journal.bulkDelete(keys);
}

function deleteMany(journal: Table, keys: JournalKey[]): Promise<unknown>[] {
  return Object.values(groupBy(keys, ([id]) => `of ${id}`)).map((own) => deleteEntries(journal, own));
}

function writeTable(
  tables: Tables,
  name: keyof Tables,
  rows: Pick<RowChange, 'key' | 'after'>[],
): Promise<unknown>[] {
  const kept = rows.filter((row) => row.after !== undefined).map((row) => row.after);
  const removed = rows.filter((row) => row.after === undefined).map((row) => row.key);
  const isMany = name === 'journal' && removed.length > MANY_ENTRIES;
  send(tables, name, kept, isMany ? [] : removed);
  return isMany ? deleteMany(tables.journal, removed as JournalKey[]) : [];
}

/** Sends every write at once, and keeps each character's card in step with it. Returns whatever must read first. */
export function writeChanges(tables: Tables, changes: RowChange[]): Promise<unknown>[] {
  const of = (name: UndoableTable): RowChange[] => changes.filter((change) => change.table === name);
  const cards = of('characters')
    .map(({ key, before, after }) => ({
      key,
      // Only compared, so it need not be readable.
      before: before ? cardOf(before as Character) : undefined,
      after: cardFor(after),
    }))
    .filter(({ before, after }) => !isEqual(before, after));
  return [
    ...[...new Set(changes.map((change) => change.table))].flatMap((name) =>
      writeTable(tables, name, of(name)),
    ),
    ...writeTable(tables, 'cards', cards),
  ];
}
