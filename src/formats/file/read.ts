import * as v from 'valibot';
import type { ParsedImport } from '~/formats/import/parsed-import';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { counted } from '~/rules/common/words';
import { type Contents, contentsOf, TABLES } from '~/schema/contents';
import { isLinked } from '~/schema/link';
import { migrate, readRow } from '~/schema/migrate';
import type { Row, TableName } from '~/schema/rows';
import { explain } from './explain';
import { fieldName, itemName } from './field-names';
import { isObject, type JsonObject } from './json';
import { mendLinks } from './links';
import { type OnProgress, ROWS_PER_SLICE } from './progress';
import { APP, Envelope } from './schema';
import { UnknownFields } from './unknown-fields';

export const isMindkeepFile = (json: unknown): json is JsonObject => isObject(json) && json.app === APP;

function refuseNewer(holder: unknown): void {
  const format = isObject(holder) && holder.format;
  if (typeof format !== 'number' || !Number.isInteger(format) || format <= FORMAT) return;
  refuse(
    `It comes from a newer version of Mindkeep (format ${format}; this one reads format ${FORMAT}). ` +
      'Update Mindkeep, then import it again.',
  );
}

/** A row that passes its schema, or a Refusal that names the field. */
function checkRow<T extends TableName>(table: T, raw: unknown, index: number): Row<T> {
  const result = readRow(table, raw);
  if (result.success && 'id' in result.output && isLinked(result.output.id)) {
    refuse(`${itemName(raw, index)} has an id that Mindkeep keeps for linked tablets. Give it another.`);
  }
  if (result.success) return result.output;
  refuseNewer(raw);
  return refuse(explain(result.issues[0], [fieldName(table), itemName(raw, index)]));
}

function readEnvelope(json: unknown): v.InferOutput<typeof Envelope> {
  refuseNewer(json);
  const result = v.safeParse(Envelope, json, { abortEarly: true });
  return result.success ? result.output : refuse(explain(result.issues[0]));
}

/** Holds what another format's importer made to the same schemas and limits as a Mindkeep file. */
export function checkContents(contents: Contents): Contents {
  readEnvelope({ app: APP, format: FORMAT, kind: 'characters', savedAt: 0, ...contents });
  const rows = (table: TableName) => contents[table].map((row, index) => checkRow(table, row, index));
  return Object.fromEntries(TABLES.map((table) => [table, rows(table)])) as Contents;
}

/** All of a file or none of it: one wrong value refuses the whole, so that nothing is ever half restored. */
export async function readFile(json: JsonObject, onProgress?: OnProgress): Promise<ParsedImport> {
  const file = readEnvelope(json);
  const unknown = new UnknownFields();
  unknown.compare(json, file);

  const read = contentsOf();
  const total = TABLES.reduce((sum, table) => sum + (file[table]?.length ?? 0), 0);
  let done = 0;
  for (const table of TABLES) {
    for (const [index, raw] of (file[table] ?? []).entries()) {
      const current = migrate(table, raw);
      const row = checkRow(table, current, index);
      unknown.compare(current, row, [table]);
      (read[table] as unknown[]).push(row);
      if (++done % ROWS_PER_SLICE === 0) await onProgress?.(done / total);
    }
  }

  const { contents, notes } = mendLinks(read);
  if (file.part) notes.push(`This is part ${file.part.number} of ${file.part.of}. Import every part.`);
  if (file.unreadable?.length) {
    const rows = counted(file.unreadable.length, 'damaged record');
    notes.push(`It also holds ${rows}, which cannot be imported. Keep the file if you hope to repair them.`);
  }
  return {
    contents,
    notes: [...unknown.notes(), ...notes],
    backup: file.kind === 'backup',
    savedAt: file.savedAt,
    dates: file.dates && new Map(file.dates.map(({ id, at }) => [id, at])),
  };
}
