import * as v from 'valibot';
import { MIGRATIONS } from './migrations';
import type { OldRow } from './migrations/migration';
import { ROW_SCHEMAS, type Row, type TableName } from './rows';

/** Brings a row up to the current format. One that cannot be brought up is left for the schema to refuse. */
export function migrate(table: TableName, raw: unknown): unknown {
  const row = raw as OldRow | null | undefined;
  const steps = typeof row?.format === 'number' ? MIGRATIONS[row.format] : undefined;
  if (!row || !steps) return raw;
  const renumbered = { ...row, format: row.format + 1 };
  try {
    return migrate(table, steps[table]?.(renumbered) ?? renumbered);
  } catch {
    // The schema can name the field that is missing, which the step's TypeError does not.
    return migrate(table, renumbered);
  }
}

type RowResult<T extends TableName> = v.SafeParseResult<v.GenericSchema<unknown, Row<T>>>;

/** The rows that have passed their schema, by table. No row is changed in place, so none is checked twice. */
const passed = new WeakMap<object, TableName>();

export function rememberPassed<R extends object>(table: TableName, row: R): R {
  passed.set(row, table);
  return row;
}

export const hasPassed = <T extends TableName>(table: T, row: unknown): row is Row<T> =>
  passed.get(row as object) === table;

/** The one way in, for stored rows, undo images, restore points and imported files alike. */
export function readRow<T extends TableName>(table: T, raw: unknown): RowResult<T> {
  if (hasPassed(table, raw)) return { success: true, typed: true, output: raw, issues: undefined };
  const result = v.safeParse(ROW_SCHEMAS[table], migrate(table, raw), { abortEarly: true });
  if (result.success) rememberPassed(table, result.output);
  return result as RowResult<T>;
}

/** The rows that can be read, out of those stored. */
export const readable = <T extends TableName>(table: T, stored: unknown[]): Row<T>[] =>
  stored.flatMap((raw) => {
    const result = readRow(table, raw);
    return result.success ? [result.output] : [];
  });
