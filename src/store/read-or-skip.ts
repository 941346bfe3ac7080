import type { Character } from '~/rules/character';
import { Refusal } from '~/rules/common/refusal';
import type { Draft } from '~/storage/draft';

/** One row that cannot be read must not stop what a group does. */
export async function readOrSkip(draft: Draft, id: string): Promise<Character | undefined> {
  try {
    return await draft.character(id);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Those of the characters that can be read, fetched in one go. */
export async function readAll(draft: Draft, ids: string[]): Promise<Character[]> {
  await draft.prefetch('characters', ids);
  return (await Promise.all(ids.map((id) => readOrSkip(draft, id)))).flatMap((row) => row ?? []);
}
