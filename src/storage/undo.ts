import type { JournalEntry } from '~/schema/rows';
import { transact } from './db';
import { type Change, readHistory, type Written } from './history';
import { sameRow, whole, within } from './images';
import { readStored } from './read';
import { writeChanges } from './write';

export type Direction = 'undo' | 'redo';

/** `stale` names a step that was dropped because its rows had changed since. */
export type UndoResult = Written & { stale?: string };

/**
 * Moves one step along the stack by putting its images back. Its journal entries are marked, never deleted.
 * Characters pass through `revive` on their way back, and what it changes does not make a step stale.
 */
export function applyUndoStep(
  direction: Direction,
  revive: (character: unknown) => unknown = (character) => character,
): Promise<UndoResult> {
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
    const restored = step?.changes.map((image, i): Change | null => {
      const revived = (row: unknown): unknown => (row && image.table === 'characters' ? revive(row) : row);
      const rows = whole(image, found[i]);
      if (!sameRow(revived(found[i]), revived(rows[expected]))) return null;
      return { ...rows, before: found[i], after: within(image, revived(rows[wanted]), found[i]) };
    });
    if (!step || !restored?.every((change) => change !== null)) {
      const history = { ...old, [from]: old[from].slice(0, -1) };
      await Promise.all([tables.history.put(history), tables.steps.delete(head.id)]);
      return { changes: [], history, stale: head.label };
    }

    const entries = (await tables.journal.bulkGet(step.entries)) as (JournalEntry | undefined)[];
    const marked = step.entries.map((key, i): Change => {
      const before = entries[i];
      return { table: 'journal', key, before, after: before && { ...before, undone: direction === 'undo' } };
    });
    const changes = [...restored, ...marked];
    const history = { ...old, [from]: old[from].slice(0, -1), [to]: [...old[to], head] };
    await Promise.all([...writeChanges(tables, changes, 'unchecked'), tables.history.put(history)]);
    return { changes, history };
  });
}
