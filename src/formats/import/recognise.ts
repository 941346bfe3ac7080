import { looksLikeJson, parseJson } from '~/formats/file/json';
import { refuse } from '~/rules/common/refusal';
import type { Arrival, Source } from './arrival';

/** A format with a review step adds its `Reviewed<kind, draft>` here, and its editor to the preview. */
export type Reading = { kind: 'ready'; arrival: Arrival };

/**
 * Tells formats apart by content, never by name, and loads only the reader that is needed.
 * A Refusal's message need not name the file: the preview does.
 */
export async function recognise({ text }: Source): Promise<Reading> {
  if (!text.trim()) refuse('It is empty.');
  if (looksLikeJson(text)) {
    parseJson(text);
    refuse('It is JSON, but not a file that Mindkeep can read.');
  }
  return refuse('It is not a file that Mindkeep can read.');
}
