import { ROW_SCHEMAS, type Row, type TableName } from './rows';

/** Rows by table: what a file holds, or what a device does. */
export type Contents = { [T in TableName]: Row<T>[] };

export const TABLES = Object.keys(ROW_SCHEMAS) as TableName[];

export const contentsOf = (some: Partial<Contents> = {}): Contents =>
  Object.fromEntries(TABLES.map((table) => [table, some[table] ?? []])) as Contents;
