import { looksLikeJson, parseJson } from '~/formats/file/json';
import { mendLinks } from '~/formats/file/links';
import { checkContents, isMindkeepFile, type Pace, readFile } from '~/formats/file/read';
import { refuse } from '~/rules/common/refusal';
import type { Arrival, Source } from './arrival';

/** A format with a review step adds its `Reviewed<kind, draft>` here, and its editor to the preview. */
export type Reading = { kind: 'mindkeep'; arrival: Arrival } | { kind: 'ready'; arrival: Arrival };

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
export async function recognise({ text }: Source, pace?: Pace): Promise<Reading> {
  if (!text.trim()) refuse('It is empty.');
  if (looksLikeJson(text)) {
    const json = parseJson(text.trim());
    if (isMindkeepFile(json)) {
      refuseLostLetters(text);
      return { kind: 'mindkeep', arrival: await readFile(json, pace) };
    }
    refuse('It is JSON, but not a file that Mindkeep can read.');
  }
  refuseLostLetters(text);
  return refuse('It is not a file that Mindkeep can read.');
}

const finish = <Draft>(reviewed: { draft: Draft; finish(draft: Draft): Arrival }): Arrival =>
  reviewed.finish(reviewed.draft);

/** What a reading would bring in as it stands, or a Refusal that says what to fix. */
export function arrivalOf(reading: Reading): Arrival {
  if (reading.kind === 'mindkeep') return reading.arrival;
  const arrival = 'arrival' in reading ? reading.arrival : finish<unknown>(reading);
  const { contents, notes } = mendLinks(checkContents(arrival.contents));
  return { ...arrival, contents, notes: [...arrival.notes, ...notes] };
}
