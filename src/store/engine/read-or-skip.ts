import type { Character } from '~/rules/character';
import { Refusal } from '~/rules/common/refusal';
import type { Draft } from './draft';

/** One row that cannot be read must not stop what a group does. */
async function readOrSkip(draft: Draft, id: string): Promise<Character | undefined> {
  try {
    return await draft.character(id);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Fetches the characters in one go. One that cannot be read leaves a gap. */
export async function readEach(draft: Draft, ids: string[]): Promise<(Character | undefined)[]> {
  await draft.prefetch('characters', ids);
  return Promise.all(ids.map((id) => readOrSkip(draft, id)));
}

/** The same, without the gaps. */
export const readAll = async (draft: Draft, ids: string[]): Promise<Character[]> =>
  (await readEach(draft, ids)).flatMap((row) => row ?? []);
