import { isEqual } from 'es-toolkit';
import type { Image, RowChange } from './history';

type Loose = Record<string, unknown>;

/** Every write moves it, so it never makes a step stale or keeps two steps apart. */
const UPDATED_AT = 'updatedAt';

/** A character's fields, with those of its play state one by one: "sheet", "play.drain". */
const fieldsOf = ({ play, ...rest }: Loose): string[] => [
  ...Object.keys(rest),
  ...Object.keys(play ?? {}).map((key) => `play.${key}`),
];

function valueAt(row: Loose | undefined, field: string): unknown {
  const [outer = field, inner] = field.split('.');
  return inner ? (row?.[outer] as Loose | undefined)?.[inner] : row?.[outer];
}

/** A field that is set to undefined is the same as one that is missing. */
const differingFields = (a: Loose, b: Loose): string[] =>
  [...new Set([...fieldsOf(a), ...fieldsOf(b)])].filter(
    (field) => !isEqual(valueAt(a, field), valueAt(b, field)),
  );

const part = (row: unknown, fields: string[]): Loose =>
  Object.fromEntries(fields.map((field) => [field, valueAt(row as Loose, field)]));

/** The row with these fields set, or removed where their value is undefined. */
function withFields(row: unknown, fields: Loose): Loose {
  const result: Loose = { ...(row as Loose), play: { ...((row as Loose | undefined)?.play as Loose) } };
  for (const [field, value] of Object.entries(fields)) {
    const [outer = field, inner] = field.split('.');
    const [holder, key] = inner ? [result[outer] as Loose, inner] : [result, outer];
    if (value === undefined) delete holder[key];
    else holder[key] = value;
  }
  return result;
}

const trimmedFields = (image: Image): string[] => Object.keys(image.after as Loose);

/** Leaves out the fields that a change did not touch, so that a tap stores no copy of a sheet or portrait. */
export function trimmed(change: RowChange): Image {
  const [before, after] = [change.before, change.after] as (Loose | undefined)[];
  const isCharacter = change.table === 'characters' || change.table === 'linkedCharacters';
  if (!isCharacter || !before?.play || !after?.play) return change;
  const fields = differingFields(before, after);
  return { ...change, before: part(before, fields), after: part(after, fields), trimmed: true };
}

/** An image's whole rows, with the fields that it left out taken from the row now stored. */
export function whole({ trimmed, ...change }: Image, stored: unknown): RowChange {
  if (!trimmed) return change;
  return {
    ...change,
    before: withFields(stored, change.before as Loose),
    after: withFields(stored, change.after as Loose),
  };
}

/** `row` as far as the image reaches, and `stored` for the rest. */
export const within = (image: Image, row: unknown, stored: unknown): unknown =>
  image.trimmed ? withFields(stored, part(row, trimmedFields(image))) : row;

/** Whether two versions of a row differ in nothing but when they were written. */
export const sameRow = (a: unknown, b: unknown): boolean =>
  a && b ? differingFields(a as Loose, b as Loose).every((field) => field === UPDATED_AT) : a === b;

/** Whether the order of two changes matters. */
export function overlap(a: Image, b: Image): boolean {
  if (a.table !== b.table || !isEqual(a.key, b.key)) return false;
  if (!a.trimmed || !b.trimmed) return true;
  return trimmedFields(a).some((field) => field !== UPDATED_AT && field in (b.after as Loose));
}
