import { isEqual } from 'es-toolkit';
import { type Filter, matcher } from '~/formats/journal/filter';
import type { JournalEntry } from '~/schema/rows';
import { countJournal, readEntries, walkJournal } from '~/store/actions/journal';

/** A screenful or two. */
export const PAGE = 30;

/** Which entries to list: those that pass the filter, from just below the serial `beyond` or from the newest. */
export type Listing = { filter: Filter; beyond: number | null };

export type Progress = {
  entries: JournalEntry[];
  /** The share of the journal looked through, during a search that takes a while. */
  searched: number | null;
  /** Whether the journal's beginning has been reached. */
  isWhole: boolean;
};

export type Search = {
  /** Reads further back until it has found so many. */
  want: (count: number) => Promise<void>;
  /** After a save, reads again what is new and what was found. The search goes on from where it was. */
  catchUp: () => Promise<void>;
  stop: () => void;
};

/** Reads a journal newest first, and only as far back as it takes to fill the list. */
export function startSearch(
  characterId: string,
  { filter, beyond }: Listing,
  onProgress: (progress: Progress) => void,
): Search {
  const passes = matcher(filter);
  const slices = walkJournal(characterId, { beyond, first: PAGE, passes });
  /** By serial. A deleted note keeps its place, as Undo may bring it back. */
  const found = new Map<number, JournalEntry | undefined>();
  let wanted = PAGE;
  let rowsRead = 0;
  let rowsInAll: number | undefined;
  /** New and undone entries lie above this serial, where the first slice ended. */
  let firstSliceEnd: number | null = null;
  let [isReading, isWhole, isStopped] = [false, false, false];

  function keep(serial: number, entry: JournalEntry | undefined): void {
    // An entry that keeps its identity is not drawn again.
    if (!isEqual(found.get(serial), entry)) found.set(serial, entry);
  }

  function report(): void {
    if (isStopped) return;
    const entries = [...found.values()]
      .filter((entry) => entry !== undefined)
      .sort((a, b) => b.serial - a.serial);
    onProgress({ entries, isWhole, searched: isReading && rowsInAll ? rowsRead / rowsInAll : null });
  }

  async function want(count: number): Promise<void> {
    wanted = Math.max(wanted, count);
    if (isReading) return;
    isReading = !isWhole && found.size < wanted;
    while (isReading && !isStopped) {
      const { entries, rows, next } = (await slices.next()).value ?? { entries: [], rows: 0, next: null };
      for (const entry of entries) keep(entry.serial, entry);
      if (rowsRead === 0) firstSliceEnd = next;
      rowsRead += rows;
      isWhole = next === null;
      isReading = !isWhole && found.size < wanted;
      // Counting a long journal takes a while, so only a search that will take longer does it.
      if (isReading && rowsRead > PAGE) rowsInAll ??= await countJournal(characterId);
      if (!isReading || rowsInAll) report();
    }
  }

  async function catchUp(): Promise<void> {
    if (rowsRead === 0 && !isWhole) return;
    const serials = [...found.keys()];
    const stored = new Map((await readEntries(characterId, serials)).map((entry) => [entry.serial, entry]));
    for (const serial of serials) {
      const entry = stored.get(serial);
      keep(serial, entry && passes(entry) ? entry : undefined);
    }
    for await (const { entries, next } of walkJournal(characterId, { beyond, first: 2 * PAGE, passes })) {
      for (const entry of entries) keep(entry.serial, entry);
      if (next !== null && firstSliceEnd !== null && next <= firstSliceEnd) break;
    }
    report();
  }

  return {
    want,
    catchUp,
    stop() {
      isStopped = true;
    },
  };
}
