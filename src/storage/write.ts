import type { Table } from 'dexie';
import { isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { type Card, cardOf } from '~/schema/card';
import { readRow } from '~/schema/migrate';
import type { Tables, UndoableTable } from './db';
import type { Change } from './history';

/** Rows that a commit wrote are known to be whole; an undo may put back one that is not. */
export type Trust = 'checked' | 'unchecked';

function cardFor(row: unknown, trust: Trust): Card | undefined {
  if (row === undefined || row === null) return undefined;
  if (trust === 'checked') return cardOf(row as Character);
  const result = readRow('characters', row);
  return result.success ? cardOf(result.output) : undefined;
}

function writeTable(table: Table, rows: { key: unknown; after: unknown }[]): Promise<unknown>[] {
  const kept = rows.filter((row) => row.after !== undefined).map((row) => row.after);
  const removed = rows.filter((row) => row.after === undefined).map((row) => row.key);
  return [
    ...(kept.length ? [table.bulkPut(kept)] : []),
    ...(removed.length ? [table.bulkDelete(removed)] : []),
  ];
}

/** Issues every write at once, and keeps each character's card in step with it. */
export function writeChanges(tables: Tables, changes: Change[], trust: Trust): Promise<unknown>[] {
  const of = (name: UndoableTable): Change[] => changes.filter((change) => change.table === name);
  const cards = of('characters')
    .map(({ key, before, after }) => ({
      key,
      before: cardFor(before, 'checked'),
      after: cardFor(after, trust),
    }))
    .filter(({ before, after }) => !isEqual(before, after));
  return [
    ...[...new Set(changes.map((change) => change.table))].flatMap((name) =>
      writeTable(tables[name], of(name)),
    ),
    ...writeTable(tables.cards, cards),
  ];
}
