import type { Character } from '~/rules/character';
import { save } from './engine/save';
import { type ChangeOptions, type Work, writeAfterCrediting } from './engine/write';
import { settleGestalts } from './gestalt/settle-gestalts';

export type { ChangeOptions };

/** Enough of a character to find the stored one. A page's own copy may be behind, so no rule runs on it. */
export type Ref<S extends Character['system']> = { id: string; system: S };

/** Any change to any rows, as one transaction and one undo step. `work` may be run twice. */
export function change<T>(work: Work<T>, options: ChangeOptions = {}): Promise<{ value: T } | undefined> {
  // A gestalt is the one rule that ties characters together, so a change to one can end another's raised level.
  const withConsequences: Work<T> = async (draft) => {
    const value = await work(draft);
    await settleGestalts(draft);
    return value;
  };
  return save(() => writeAfterCrediting(withConsequences, options), options.background || options.quiet);
}
