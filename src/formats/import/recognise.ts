import { looksLikeJson, parseJson } from '~/formats/file/json';
import { checkSize } from '~/formats/file/limits';
import { mendLinks } from '~/formats/file/links';
import type { OnProgress } from '~/formats/file/progress';
import { checkContents, isMindkeepFile, readFile } from '~/formats/file/read';
import type { GcsDraft } from '~/formats/gcs/choices';
import { isGcs } from '~/formats/gcs/detect';
import { readGcs } from '~/formats/gcs/read';
import { needsFixing, type PowersDraft, powersOf } from '~/formats/powers/draft';
import { readPowers } from '~/formats/powers/read';
import { refuseTable } from '~/formats/powers/read-table';
import type { StatBlocksDraft } from '~/formats/statblock/draft';
import { readStatBlocks } from '~/formats/statblock/read';
import { otherGame, refuseStatBlock } from '~/formats/statblock/refusals';
import { refuse } from '~/rules/common/refusal';
import { foreignAdvice } from './foreign';
import type { ParsedImport, Reviewed, Surroundings } from './parsed-import';

/** A format with a review step adds its `Reviewed<kind, draft>` here, and its editor to the preview. */
export type Reading =
  | { kind: 'mindkeep'; parsed: ParsedImport }
  | { kind: 'ready'; parsed: ParsedImport }
  | Reviewed<'gcs', GcsDraft>
  | Reviewed<'powers', PowersDraft>
  | Reviewed<'statblock', StatBlocksDraft>;

const NOT_UTF8 =
  'It is not UTF-8 text. Save it again as UTF-8: in Excel, choose “CSV UTF-8” and not plain “CSV”.';

async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse(foreignAdvice(file.name) ?? NOT_UTF8);
  }
}

/**
 * Tells formats apart by content, never by name. `box` is the label of the text box that it was pasted into.
 * A Refusal's message need not name the file: the preview does.
 */
export async function recognise(
  file: File,
  surroundings: () => Promise<Surroundings>,
  onProgress?: OnProgress,
  box?: string,
): Promise<Reading> {
  const { name } = file;
  const text = await textOf(file);
  if (!text.trim()) refuse('It is empty.');
  if (looksLikeJson(text)) {
    const json = parseJson(text);
    if (isMindkeepFile(json)) return { kind: 'mindkeep', parsed: await readFile(json, onProgress) };
    if (isGcs(json)) return readGcs(json, name, await surroundings());
    refuse('It is JSON, but not a file that Mindkeep can read.');
  }
  const advice = foreignAdvice(name, text);
  if (advice && text.trimStart().startsWith('<')) refuse(advice);
  const around = await surroundings();
  const asPowers = () => readPowers({ name, text }, around);
  const asBlocks = () => readStatBlocks(text, around);
  // A power may describe a creature, and a psionist list powers, so the box that took the text has the first say.
  if (box === 'Stat block') return asBlocks() ?? refuseStatBlock(text);
  const reading = box === 'Powers' ? (asPowers() ?? asBlocks()) : (asBlocks() ?? asPowers());
  const reason = advice ?? (reading ? undefined : otherGame(text));
  return reading ?? (reason ? refuse(reason) : refuseTable(text));
}

const finish = <Draft>(reviewed: { draft: Draft; finish(draft: Draft): ParsedImport }): ParsedImport =>
  reviewed.finish(reviewed.draft);

/** What a reading would bring in as it stands, or a Refusal that says what to fix. */
export function parsedFrom(reading: Reading): ParsedImport {
  if (reading.kind === 'mindkeep') return reading.parsed;
  const parsed = 'parsed' in reading ? reading.parsed : finish<unknown>(reading);
  const { contents, notes } = mendLinks(checkContents(parsed.contents));
  return { ...parsed, contents, notes: [...parsed.notes, ...notes] };
}

/** What importing a reading leaves behind: the powers of a list that still need fixing. */
export function leftToFix(reading: Reading): Reading | undefined {
  if (reading.kind !== 'powers') return undefined;
  const powers = powersOf(reading.draft);
  const listed = reading.draft.listed.filter((_, i) => powers[i] && needsFixing(powers[i]));
  return listed.length > 0 ? { ...reading, draft: { ...reading.draft, listed } } : undefined;
}
