import { useEffect, useRef, useState } from 'react';
import { reportFailedRead } from '~/store/engine/faults';
import { useStore } from '~/store/store';
import { type Listing, type Progress, type Search, startSearch } from './search';

/** Changes whenever anything is done, undone or redone, here or in another tab. */
export const useRevision = (): string =>
  useStore(({ history }) => `${history.serial} ${history.done.at(-1)?.id} ${history.undone.length}`);

/** Nothing is known until the first entries have been read. `want` asks for at least so many. */
export function useEntries(
  characterId: string,
  listing: Listing,
): Partial<Progress> & { want: (count: number) => void } {
  const [progress, setProgress] = useState<Progress>();
  const search = useRef<Search>(null);
  useEffect(() => {
    search.current = startSearch(characterId, listing, setProgress);
    search.current.want(1).catch(reportFailedRead);
    return search.current.stop;
  }, [characterId, listing]);

  const revision = useRevision();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each revision may have changed the entries.
  useEffect(() => void search.current?.catchUp().catch(reportFailedRead), [revision]);
  return { ...progress, want: (count) => void search.current?.want(count).catch(reportFailedRead) };
}
