import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { int, list, string, wallTime } from '~/rules/common/data/fields';
import { TABLES } from '~/schema/contents';
import { ROW_SCHEMAS, type TableName } from '~/schema/rows';
import { FILE_LIMITS } from './limits';

export const APP = 'mindkeep';

export const FileKind = v.picklist(['characters', 'pack', 'backup']);
export type FileKind = v.InferOutput<typeof FileKind>;

/** A stored row that fails its schema, exactly as it was found. */
const Unreadable = v.object({ table: v.string(), row: v.unknown() });
export type Unreadable = v.InferOutput<typeof Unreadable>;

/** When a row that carries no date of its own last changed. Its `id` is the table's name and the row's id. */
const RowDate = v.object({ id: string(100), at: wallTime });
export type RowDate = v.InferOutput<typeof RowDate>;

const partNumber = int(1, FILE_LIMITS.batch);

const headerFields = {
  $schema: v.optional(v.string()),
  app: v.literal(APP),
  format: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(FORMAT)),
  kind: FileKind,
  savedAt: wallTime,
  part: v.optional(v.object({ number: partNumber, of: partNumber })),
  dates: v.optional(list(RowDate, FILE_LIMITS.items)),
  unreadable: v.optional(list(Unreadable, FILE_LIMITS.items)),
};

export const mostRows = (table: string, limits: { characters: number; items: number }): number =>
  table === 'characters' ? limits.characters : limits.items;

const tableFields = (row: (table: TableName) => v.GenericSchema) =>
  Object.fromEntries(
    TABLES.map((table) => [table, v.optional(list(row(table), mostRows(table, FILE_LIMITS)))]),
  ) as Record<TableName, v.OptionalSchema<v.GenericSchema<unknown[]>, undefined>>;

/** A file with its rows still unread: each must be migrated before its own schema applies. */
export const Envelope = v.object({ ...headerFields, ...tableFields(() => v.unknown()) });

/** A whole file of the current format, for the published JSON Schema. */
export const fileSchema = (): v.GenericSchema =>
  v.object({ ...headerFields, ...tableFields((table) => ROW_SCHEMAS[table]) });
