import { isOwnEntry } from '~/rules/notes';
import { type Contents, contentsOf } from '~/schema/contents';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import { type Batch, type Device, entryKey, type Here, type PlanItem, Staged } from './batch';
import type { Choices } from './choices';
import { FilePlan } from './file-plan';
import type { ParsedImport } from './parsed-import';
import { planCharacters } from './plan-characters';
import { planPacks } from './plan-packs';
import { planGroups, planRest } from './plan-rows';

export type Plan = {
  /** File by file. */
  items: PlanItem[][];
  put: Contents;
  /** Journal entries to add, unless they are here already. */
  history: JournalEntry[];
  removed: Record<'library' | 'sources', string[]>;
  /** The dates that rows bring from a backup, by "table id". */
  dates: ReadonlyMap<string, number>;
};

/** The journal entries of a file that can differ from their copies here: the rest never change once written. */
export const changeableEntries = ({ contents }: ParsedImport): JournalEntry[] =>
  contents.journal.filter((entry) => entry.undone || isOwnEntry(entry));

/** In the order that lets each table refer to the ones before. */
function planFile(file: FilePlan): PlanItem[] {
  planGroups(file);
  planCharacters(file);
  planPacks(file);
  planRest(file);
  if (file.parsed.backup) file.restoreSources();
  return file.items;
}

/** Works out an import, file after file. The preview shows this, and the commit runs it again and writes it. */
export function planImport(
  imports: (ParsedImport | undefined)[],
  { rows, ...known }: Here,
  choices: Choices,
  newId: () => string,
): Plan {
  const keyOf = (row: Row<TableName>): string => ('serial' in row ? entryKey(row) : row.id);
  const tables = Object.entries<Row<TableName>[]>(rows).map(
    ([table, stored]) => [table, new Staged(stored, keyOf)] as const,
  );
  const batch: Batch = {
    ...known,
    device: Object.fromEntries(tables) as Device,
    choices,
    newId,
    history: new Map(),
    landed: new Map(),
    restoredDates: new Map(),
  };
  const removedFrom = (table: keyof Plan['removed']): string[] =>
    rows[table].map(({ id }) => id).filter((id) => !batch.device[table].rows.has(id));
  return {
    items: imports.map((parsed, index) => (parsed ? planFile(new FilePlan(parsed, index, batch)) : [])),
    put: contentsOf(Object.fromEntries(tables.map(([table, { written }]) => [table, [...written.values()]]))),
    history: [...batch.history.values()],
    removed: { library: removedFrom('library'), sources: removedFrom('sources') },
    dates: batch.restoredDates,
  };
}
