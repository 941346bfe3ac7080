import { looksLikeJson, parseJson } from '~/formats/file/json';
import { mendLinks } from '~/formats/file/links';
import type { OnProgress } from '~/formats/file/progress';
import { checkContents, isMindkeepFile, readFile } from '~/formats/file/read';
import type { GcsDraft } from '~/formats/gcs/choices';
import { isGcs, isGcsXml, SAVE_AGAIN } from '~/formats/gcs/detect';
import type { PowersDraft } from '~/formats/powers/read';
import { refuse } from '~/rules/common/refusal';
import type { ParsedImport, Reviewed, Source, Surroundings } from './parsed-import';

/** A format with a review step adds its `Reviewed<kind, draft>` here, and its editor to the preview. */
export type Reading =
  | { kind: 'mindkeep'; parsed: ParsedImport }
  | { kind: 'ready'; parsed: ParsedImport }
  | Reviewed<'gcs', GcsDraft>
  | Reviewed<'powers', PowersDraft>;

function refuseLostLetters(text: string): void {
  const at = text.indexOf('\uFFFD');
  if (at < 0) return;
  const line = text.slice(0, at).split('\n').length;
  refuse(`Line ${line} is not UTF-8 text. If this is a text file, save it again as UTF-8.`);
}

/**
 * Tells formats apart by content, never by name, and loads only the reader that is needed.
 * A Refusal's message need not name the file: the preview does.
 */
export async function recognise(
  { name, text }: Source,
  onProgress: OnProgress | undefined,
  surroundings: () => Promise<Surroundings>,
): Promise<Reading> {
  if (!text.trim()) refuse('It is empty.');
  if (looksLikeJson(text)) {
    const json = parseJson(text);
    if (isMindkeepFile(json)) {
      refuseLostLetters(text);
      return { kind: 'mindkeep', parsed: await readFile(json, onProgress) };
    }
    if (isGcs(json)) {
      const [{ readGcs }, here] = await Promise.all([import('~/formats/gcs/read'), surroundings()]);
      return readGcs(json, name, here);
    }
    refuse('It is JSON, but not a file that Mindkeep can read.');
  }
  if (isGcsXml(text)) refuse(`It is an XML file from an old GCS. ${SAVE_AGAIN}`);
  refuseLostLetters(text);
  const [{ readPowers }, here] = await Promise.all([import('~/formats/powers/read'), surroundings()]);
  return readPowers({ name, text }, here);
}

const finish = <Draft>(reviewed: { draft: Draft; finish(draft: Draft): ParsedImport }): ParsedImport =>
  reviewed.finish(reviewed.draft);

/** What a reading would bring in as it stands, or a Refusal that says what to fix. */
export function arrivalOf(reading: Reading): ParsedImport {
  if (reading.kind === 'mindkeep') return reading.parsed;
  const parsed = 'parsed' in reading ? reading.parsed : finish<unknown>(reading);
  const { contents, notes } = mendLinks(checkContents(parsed.contents));
  return { ...parsed, contents, notes: [...parsed.notes, ...notes] };
}

/** What importing a reading leaves behind: the powers of a list that still need fixing. */
export function restOf(reading: Reading): Reading | undefined {
  if (reading.kind !== 'powers') return undefined;
  const powers = reading.draft.powers.filter(({ power, leftOut }) => !power && !leftOut);
  return powers.length > 0 ? { ...reading, draft: { ...reading.draft, powers } } : undefined;
}
