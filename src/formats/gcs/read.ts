import type { JsonObject } from '~/formats/file/json';
import type { ParsedImport, Reviewed, Surroundings } from '~/formats/import/parsed-import';
import { reviewCharacter } from './character';
import type { GcsDraft } from './choices';
import { gcsFileOf } from './file';
import { packOf } from './pack';

/** A character is reviewed; a library or template is ready as a pack. */
export async function readGcs(
  json: JsonObject,
  fileName: string,
  surroundings: Surroundings,
): Promise<Reviewed<'gcs', GcsDraft> | { kind: 'ready'; parsed: ParsedImport }> {
  const file = gcsFileOf(json, fileName);
  return file.isCharacter
    ? reviewCharacter(file, surroundings)
    : { kind: 'ready', parsed: packOf(file, surroundings.packs) };
}
