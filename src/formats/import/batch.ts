import type { GameEvent } from '~/rules/common/report';
import type { Contents } from '~/schema/contents';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import type { Choice, Choices } from './choices';
import type { Question } from './questions';

export type Outcome = Choice | 'new' | 'same';

/** One thing in a file that the preview lists. A pack comes with its `entries`. */
export type PlanItem<R = Row<TableName>> = {
  key: string;
  table: TableName;
  incoming: R;
  here: R | undefined;
  /** Empty when it is new, or so like the one here that there is nothing to decide. */
  choices: Choice[];
  /** Something new that is skipped is left out. */
  outcome: Outcome;
  /** What will be written, if anything. */
  result?: R;
  /** What a new sheet does to play, such as ending a maintained power. */
  events?: GameEvent[];
  /** Where an update meets what was, or may have been, changed here. */
  questions?: Question[];
};

export const entryKey = ({ serial, characterId }: JournalEntry): string => `${serial} ${characterId}`;

/** As much of this device as an import needs to know. */
export type Here = {
  rows: Contents;
  /** When a row last changed or was deleted, by "table id", for rows that carry no date of their own. */
  dates: ReadonlyMap<string, number>;
  /** When a character's sheet or notes were last edited here, or 0 for never. Absent where that is not known. */
  editedAt: ReadonlyMap<string, number>;
  /** What a group with members, but no calendar of its own yet, goes by. */
  calendars: ReadonlyMap<string, number>;
};

/** One table as the import leaves it so far. */
export class Staged<R> {
  readonly rows: Map<string, R>;
  readonly written = new Map<string, R>();

  constructor(
    rows: R[],
    readonly keyOf: (row: R) => string,
  ) {
    this.rows = new Map(rows.map((row) => [keyOf(row), row]));
  }

  put(row: R): void {
    this.rows.set(this.keyOf(row), row);
    this.written.set(this.keyOf(row), row);
  }

  remove(key: string): void {
    this.rows.delete(key);
    this.written.delete(key);
  }
}

export type Device = { [T in TableName]: Staged<Row<T>> };

/** What the files of one import share. The parts of a backup repeat rows, which must all have one `landed` item. */
export type Batch = Omit<Here, 'rows'> & {
  device: Device;
  choices: Choices;
  newId: () => string;
  history: Map<string, JournalEntry>;
  landed: Map<string, PlanItem<unknown>>;
  /** The dates that rows bring with them from a backup. */
  restoredDates: Map<string, number>;
};
