import { same } from '~/formats/same';
import type { Change, Image } from './history';

type Loose = Record<string, unknown>;

/** Leaves out the fields that a change did not touch, so that a tap stores no copy of a sheet or portrait. */
export function trimmed(change: Change): Image {
  const [before, after] = [change.before, change.after] as (Loose | undefined)[];
  if (change.table !== 'characters' || !before || !after) return change;
  const fields = Object.keys({ ...before, ...after }).filter((field) => !same(before[field], after[field]));
  const part = (row: Loose): Loose => Object.fromEntries(fields.map((field) => [field, row[field]]));
  return { ...change, before: part(before), after: part(after), trimmed: true };
}

/** An image's whole rows, with the fields that it left out taken from the row now stored. */
export function whole({ trimmed, ...change }: Image, stored: unknown): Change {
  if (!trimmed) return change;
  const filled = (part: unknown): Loose => ({ ...(stored as Loose), ...(part as Loose) });
  return { ...change, before: filled(change.before), after: filled(change.after) };
}
