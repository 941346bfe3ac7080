import { isOwnEntry } from '~/rules/notes';
import { type Contents, contentsOf } from '~/schema/contents';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import { type Batch, type Device, entryKey, type PlanItem, Staged } from './batch';
import type { Choices } from './choices';
import { FilePlan } from './file-plan';
import type { ParsedImport } from './parsed-import';

export type Plan = {
  /** File by file. */
  items: PlanItem[][];
  put: Contents;
  /** Journal entries to add, unless they are here already. */
  history: JournalEntry[];
  removedEntries: string[];
};

/** The journal entries of a file that can differ from their copies here: the rest never change once written. */
export const changeableEntries = ({ contents }: ParsedImport): JournalEntry[] =>
  contents.journal.filter((entry) => entry.undone || isOwnEntry(entry));

/** Works out an import, file after file. The preview shows this, and the commit runs it again and writes it. */
export function planImport(
  imports: (ParsedImport | undefined)[],
  here: Contents,
  choices: Choices,
  newId: () => string,
): Plan {
  const keyOf = (row: Row<TableName>): string => ('serial' in row ? entryKey(row) : row.id);
  const tables = Object.entries<Row<TableName>[]>(here).map(
    ([table, rows]) => [table, new Staged(rows, keyOf)] as const,
  );
  const batch: Batch = {
    device: Object.fromEntries(tables) as Device,
    choices,
    newId,
    history: new Map(),
    landed: new Map(),
  };
  return {
    items: imports.map((parsed, index) => (parsed ? new FilePlan(parsed, index, batch).items : [])),
    put: contentsOf(Object.fromEntries(tables.map(([table, { written }]) => [table, [...written.values()]]))),
    history: [...batch.history.values()],
    removedEntries: here.library.map(({ id }) => id).filter((id) => !batch.device.library.rows.has(id)),
  };
}
