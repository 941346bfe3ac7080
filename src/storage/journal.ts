import { migrate, readable } from '~/schema/migrate';
import type { JournalEntry } from '~/schema/rows';
import { boundsOf, rowsOf, transact } from './db';

/** Small enough to check within a frame or two on a slow tablet. */
const SLICE = 250;

/** `next` is the serial that the following slice lies beyond, or null when there is none. */
type Slice = { entries: JournalEntry[]; rows: number; next: number | null };

type Passes = (entry: JournalEntry) => boolean;

type Walk = {
  /** Starts just past this serial. */
  beyond?: number | null;
  oldestFirst?: boolean;
  /** The size of the first slice, for a caller that may want no more. */
  first?: number;
  /** Which entries are wanted. */
  passes?: Passes;
};

export const countJournal = (characterId: string): Promise<number> =>
  transact('r', (tables) => rowsOf(tables.journal, characterId).count());

/** Those of the entries named that are still there. */
export const readEntries = async (characterId: string, serials: number[]): Promise<JournalEntry[]> =>
  readable(
    'journal',
    await transact('r', (tables) => tables.journal.bulkGet(serials.map((serial) => [characterId, serial]))),
  );

/** Checking a row costs more than searching it, so a search checks only what it finds. A row that trips it is unreadable. */
function mayPass(raw: unknown, passes: Passes): boolean {
  try {
    return passes(migrate('journal', raw) as JournalEntry);
  } catch {
    return false;
  }
}

/** A character's journal in slices. Each is a transaction of its own, so the page paints and taps save between them. */
export async function* walkJournal(
  characterId: string,
  { beyond = null, oldestFirst = false, first = SLICE, passes }: Walk = {},
): AsyncGenerator<Slice, undefined> {
  const [lower, upper] = boundsOf(characterId);
  let next = beyond;
  for (let size = first; ; size = SLICE) {
    const edge = next === null ? undefined : [characterId, next];
    const stored = await transact('r', (tables) => {
      const where = tables.journal.where(':id');
      const range = oldestFirst
        ? where.between(edge ?? lower, upper, false, false)
        : where.between(lower, edge ?? upper, false, false).reverse();
      return range.limit(size).toArray();
    });
    // Even a row that cannot be read has its serial, which is part of its key.
    next = stored.length < size ? null : (stored.at(-1) as JournalEntry).serial;
    yield {
      entries: readable('journal', passes ? stored.filter((raw) => mayPass(raw, passes)) : stored),
      rows: stored.length,
      next,
    };
    if (next === null) return;
  }
}
