import { replaceEqualDeep } from '@tanstack/react-router';
import { useEffect, useMemo, useRef, useState } from 'react';
import { type Filter, matcher } from '~/formats/journal/filter';
import type { JournalEntry } from '~/schema/rows';
import { reportFailedRead } from '~/store/faults';
import { countJournal, walkJournal } from '~/store/journal';
import { useStore } from '~/store/store';

export const PAGE = 12;

/** Which entries to list: those that pass the filter, from just below the serial `beyond` or from the newest. */
export type Listing = { filter: Filter; beyond: number | null };

/** `next` is where to carry on from, and is null at the journal's beginning. */
type Gathered = { entries: JournalEntry[]; rows: number; next: number | null };

export type Entries = {
  /** Undefined until the first have been read. */
  entries: JournalEntry[] | undefined;
  /** The share of the journal looked through, during a search that takes a while. */
  progress: number | null;
  /** Null while a search runs, and when there is no more. */
  more: (() => void) | null;
};

/** Changes whenever anything is done, undone or redone, here or in another tab. */
export const useRevision = (): string =>
  useStore(({ history }) => `${history.serial} ${history.done.at(-1)?.id} ${history.undone.length}`);

/** Reads only as far back as it takes to fill the list, newest first. */
export function useEntries(characterId: string, listing: Listing): Entries {
  const revision = useRevision();
  const [asked, setAsked] = useState({ listing, count: PAGE });
  const wanted = asked.listing === listing ? asked.count : PAGE;
  const [shown, setShown] = useState<Gathered & { progress: number | null }>();
  const last = useRef<Gathered & { listing: Listing; revision: string }>(null);
  /** Counting a long journal takes a while, so it is not done again for each letter of a search. */
  const size = useRef<{ revision: string; rows: number }>(null);

  useEffect(() => {
    let current = true;
    async function find(): Promise<void> {
      const passes = matcher(listing.filter);
      const sameListing = last.current?.listing === listing;
      const resumed = sameListing && last.current?.revision === revision ? last.current : null;
      let found: Gathered = resumed ?? { entries: [], rows: 0, next: listing.beyond };
      const isDone = (): boolean => found.next === null || found.entries.length >= wanted;
      const slices =
        resumed && isDone() ? [] : walkJournal(characterId, { beyond: found.next, first: PAGE, passes });
      for await (const slice of slices) {
        if (!current) return;
        const entries = [...found.entries, ...slice.entries];
        found = { entries, rows: found.rows + slice.rows, next: slice.next };
        if (isDone()) break;
        if (found.rows <= PAGE) continue;
        if (size.current?.revision !== revision)
          size.current = { revision, rows: await countJournal(characterId) };
        if (!current) return;
        // After an undo the old list stays until the new one is whole, so that the page does not jump.
        const progress = found.rows / size.current.rows;
        setShown((old) => ({ ...(old && sameListing && !resumed ? old : found), progress }));
      }
      last.current = { ...found, listing, revision };
      setShown((old) => ({
        ...found,
        entries: replaceEqualDeep(old?.entries, found.entries),
        progress: null,
      }));
    }
    find().catch(reportFailedRead);
    return () => {
      current = false;
    };
  }, [characterId, listing, revision, wanted]);

  const entries = useMemo(() => shown?.entries.slice(0, wanted), [shown?.entries, wanted]);
  const hasMore = shown?.progress === null && (shown.next !== null || shown.entries.length > wanted);
  return {
    entries,
    progress: shown?.progress ?? null,
    more: hasMore ? () => setAsked({ listing, count: (entries?.length ?? 0) + PAGE }) : null,
  };
}
