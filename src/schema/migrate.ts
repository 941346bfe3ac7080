import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { ROW_SCHEMAS, type Row, type TableName } from './rows';

type Loose = Record<string, unknown>;

/** Turns a row of one format into the next. */
export type Migration = (table: TableName, row: Loose) => Loose;

/** Keyed by the format that each step starts from. */
const MIGRATIONS: Record<number, Migration> = {};

/** Brings a row up to the current format. A row with no step from its format is left for the schema to refuse. */
export function migrate(table: TableName, raw: unknown, steps = MIGRATIONS, current = FORMAT): unknown {
  let row = raw as Loose | null | undefined;
  while (typeof row?.format === 'number' && row.format < current) {
    const step = steps[row.format];
    if (!step) break;
    row = { ...step(table, row), format: row.format + 1 };
  }
  return row;
}

export type RowResult<T extends TableName> = v.SafeParseResult<v.GenericSchema<unknown, Row<T>>>;

/** The one way in, for stored rows and imported files alike. */
export const readRow = <T extends TableName>(table: T, raw: unknown): RowResult<T> =>
  v.safeParse(ROW_SCHEMAS[table], migrate(table, raw), { abortEarly: true }) as RowResult<T>;
