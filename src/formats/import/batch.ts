import type { GameEvent } from '~/rules/common/report';
import type { JournalEntry, Row, TableName } from '~/schema/rows';
import type { Choice, Choices } from './choices';

export type Outcome = Choice | 'new' | 'same';

/** One thing in a file that the preview lists. A pack comes with its `entries`. */
export type PlanItem<R = Row<TableName>> = {
  key: string;
  table: TableName;
  incoming: R;
  here: R | undefined;
  /** Empty when it is new, or so like the one here that there is nothing to decide. */
  choices: Choice[];
  outcome: Outcome;
  /** What will be written, if anything. */
  result?: R;
  /** What a new sheet does to play, such as ending a maintained power. */
  events?: GameEvent[];
  /** Whose notes a character keeps, where that has to be asked. */
  notes?: { key: string; choice: Choice };
};

export const entryKey = ({ serial, characterId }: JournalEntry): string => `${serial} ${characterId}`;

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
export type Batch = {
  device: Device;
  choices: Choices;
  newId: () => string;
  history: Map<string, JournalEntry>;
  landed: Map<string, PlanItem<unknown>>;
};
