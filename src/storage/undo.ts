import { same } from '~/formats/same';
import type { D20Character } from '~/rules/d20/schema';
import type { JournalEntry } from '~/schema/rows';
import { transact } from './db';
import { type Change, readHistory, type Written } from './history';
import { whole } from './images';
import { readStored } from './read';
import { writeChanges } from './write';

export type Direction = 'undo' | 'redo';

/** `stale` names a step that was dropped because its rows had changed since. */
export type UndoResult = Written & { stale?: string };

/** A timer that came back running would at once credit again the minutes that were just undone. */
export function paused(row: unknown): unknown {
  const play = (row as Partial<D20Character> | undefined)?.play;
  if (!play?.timer) return row;
  return { ...(row as object), play: { ...play, timer: { ...play.timer, ran: 0, runningSince: null } } };
}

/** Moves one step along the stack by putting its images back. Its journal entries are marked, never deleted. */
export function applyUndoStep(direction: Direction): Promise<UndoResult> {
  const [from, to, expected, wanted] =
    direction === 'undo'
      ? (['done', 'undone', 'after', 'before'] as const)
      : (['undone', 'done', 'before', 'after'] as const);
  return transact('rw', async (tables) => {
    const old = await readHistory(tables);
    const head = old[from].at(-1);
    if (!head) return { changes: [], history: old };
    const step = await tables.steps.get(head.id);
    const found = await readStored(tables, step?.changes ?? []);
    const images = step?.changes.map((image, i) => whole(image, found[i])) ?? [];
    if (!step || images.some((image, i) => !same(paused(found[i]), paused(image[expected])))) {
      const history = { ...old, [from]: old[from].slice(0, -1) };
      await Promise.all([tables.history.put(history), tables.steps.delete(head.id)]);
      return { changes: [], history, stale: head.label };
    }

    const entries = (await tables.journal.bulkGet(step.entries)) as (JournalEntry | undefined)[];
    const changes = [
      ...images.map((image): Change => ({ ...image, before: image[expected], after: paused(image[wanted]) })),
      ...step.entries.map((key, i): Change => {
        const before = entries[i];
        return {
          table: 'journal',
          key,
          before,
          after: before && { ...before, undone: direction === 'undo' },
        };
      }),
    ];
    const history = { ...old, [from]: old[from].slice(0, -1), [to]: [...old[to], head] };
    await Promise.all([...writeChanges(tables, changes, 'unchecked'), tables.history.put(history)]);
    return { changes, history };
  });
}
