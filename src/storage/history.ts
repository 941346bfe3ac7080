import type { JournalKey, Key, Tables, UndoableTable } from './db';

export const UNDO_DEPTH = 100;

/** A row as it was and as it became. `undefined` is no row. */
export type RowChange = { table: UndoableTable; key: Key; before: unknown; after: unknown };

/** A change as a step keeps it. A trimmed one holds only the fields that differ. */
export type Image = RowChange & { trimmed?: true };

/** One undo step: the rows it changed, and the journal entries that tell of it. */
export type Step = { id: number; changes: Image[]; entries: JournalKey[] };

/** `gesture` lets later commits join the step while it is the newest. */
type StepHead = {
  id: number;
  label: string;
  gesture: string | null;
  /** Whose action it was, if the label came from their journal. */
  characterId?: string;
};

/** The one app-wide stack, newest last, and the last number given to a step or a journal entry. */
export type History = { id: 'history'; done: StepHead[]; undone: StepHead[]; serial: number };

export const EMPTY_HISTORY: History = { id: 'history', done: [], undone: [], serial: 0 };

export const readHistory = (tables: Tables): Promise<History> =>
  tables.history.get('history').then((history) => history ?? EMPTY_HISTORY);

/** What a transaction wrote, for the store to mirror. */
export type Written = { changes: RowChange[]; history: History };
