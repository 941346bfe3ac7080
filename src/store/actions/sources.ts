import type { Character } from '~/rules/character';
import type { LibraryEntry, Pack } from '~/schema/library';
import { isLinked } from '~/schema/link';
import { type Source, sourceOf } from '~/schema/source';
import { change } from '~/store/change';
import { useStore } from '~/store/store';

/** An export must work when storage does not, and so asks nothing of storage that is known to be failing. */
async function remember(sources: Source[]): Promise<void> {
  const { save, outdated } = useStore.getState();
  if (save === 'failed' || outdated) return;
  await change(
    (draft) => {
      for (const source of sources) draft.put('sources', source);
    },
    { undoable: false, quiet: true },
  );
}

/** Keeps characters as a file had them, so that a copy that comes back can be merged. */
export const rememberExport = (characters: Character[], savedAt: number): Promise<void> =>
  remember(characters.flatMap((one) => (isLinked(one.id) ? [] : sourceOf('exported', one, savedAt))));

export function rememberPackExport(pack: Pack, entries: LibraryEntry[]): Promise<void> {
  const said = { ...pack, entries };
  return remember([sourceOf('exportedPack', said)]);
}
