import type { Tables } from './db';
import { type Image, readHistory } from './history';

/**
 * Keeps the undo stack working across a change that is no part of it. `revise` returns an image as it should now
 * be, or null for one whose row has gone for good. A step that is left with nothing leaves the stack.
 */
export async function rewriteHistory(tables: Tables, revise: (image: Image) => Image | null): Promise<void> {
  const emptied = new Set<number>();
  for (const step of await tables.steps.toArray()) {
    const changes = step.changes.flatMap((image) => revise(image) ?? []);
    if (changes.length === 0) emptied.add(step.id);
    else if (step.changes.some((image, i) => image !== changes[i]))
      await tables.steps.put({ ...step, changes });
  }
  if (emptied.size === 0) return;
  const history = await readHistory(tables);
  const stays = ({ id }: { id: number }): boolean => !emptied.has(id);
  await tables.steps.bulkDelete([...emptied]);
  await tables.history.put({
    ...history,
    done: history.done.filter(stays),
    undone: history.undone.filter(stays),
  });
}
