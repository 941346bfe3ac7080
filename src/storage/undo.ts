import { partition } from 'es-toolkit';
import type { JournalEntry } from '~/schema/rows';
import { send, type Tables, transact } from './db';
import { type RowChange, readHistory, type Step, type Written } from './history';
import { sameRow, whole, within } from './images';
import { readStored } from './read';
import { writeChanges } from './write';

export type Direction = 'undo' | 'redo';

/** `stale` names a step that was dropped because its rows had changed since. */
type UndoResult = Written & { stale?: string };

type Revive = (character: unknown) => unknown;

/**
 * The changes that put a step's images back, or null if its rows have changed since. Its journal entries are
 * marked, never deleted. Characters pass through `revive`, and what it changes does not make a step stale.
 */
export async function restoreStep(
  tables: Tables,
  id: Step['id'],
  direction: Direction,
  revive: Revive,
): Promise<RowChange[] | null> {
  const [expected, wanted] =
    direction === 'undo' ? (['after', 'before'] as const) : (['before', 'after'] as const);
  const step = await tables.steps.get(id);
  if (!step) return null;
  // Nothing builds on a journal entry, so entries cannot be stale, and an import's 100,000 need not be read.
  const [journal, images] = partition(step.changes, ({ table }) => table === 'journal');
  const found = await readStored(tables, images);
  const restored = images.map((image, i): RowChange | null => {
    const revived = (row: unknown): unknown => (row && image.table === 'characters' ? revive(row) : row);
    const rows = whole(image, found[i]);
    if (!sameRow(revived(found[i]), revived(rows[expected]))) return null;
    return { ...rows, before: found[i], after: within(image, revived(rows[wanted]), found[i]) };
  });
  if (!restored.every((change) => change !== null)) return null;

  const entries = (await tables.journal.bulkGet(step.entries)) as (JournalEntry | undefined)[];
  const marked = step.entries.map((key, i): RowChange => {
    const before = entries[i];
    return { table: 'journal', key, before, after: before && { ...before, undone: direction === 'undo' } };
  });
  const entryChanges = journal.map((image) => ({ ...image, before: image[expected], after: image[wanted] }));
  return [...restored, ...entryChanges, ...marked];
}

/** Moves one step along the stack. */
export function applyUndoStep(direction: Direction, revive: Revive = (row) => row): Promise<UndoResult> {
  const [from, to] = direction === 'undo' ? (['done', 'undone'] as const) : (['undone', 'done'] as const);
  return transact('rw', async (tables) => {
    const old = await readHistory(tables);
    const head = old[from].at(-1);
    if (!head) return { changes: [], history: old };
    const changes = await restoreStep(tables, head.id, direction, revive);
    if (!changes) {
      const history = { ...old, [from]: old[from].slice(0, -1) };
      send(tables, 'history', [history]);
      send(tables, 'steps', [], [head.id]);
      return { changes: [], history, stale: head.label };
    }
    const history = { ...old, [from]: old[from].slice(0, -1), [to]: [...old[to], head] };
    send(tables, 'history', [history]);
    await Promise.all(writeChanges(tables, changes));
    return { changes, history };
  });
}
