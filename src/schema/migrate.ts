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

/** The one way in, for stored rows, undo images, restore points and imported files alike. */
export const readRow = <T extends TableName>(table: T, raw: unknown): RowResult<T> =>
  v.safeParse(ROW_SCHEMAS[table], migrate(table, raw), { abortEarly: true }) as RowResult<T>;

/** The rows that can be read, out of those stored. */
export const readable = <T extends TableName>(table: T, stored: unknown[]): Row<T>[] =>
  stored.flatMap((raw) => {
    const result = readRow(table, raw);
    return result.success ? [result.output] : [];
  });
