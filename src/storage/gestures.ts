import type { Tables } from './db';
import type { Change, History, Image, Step } from './history';
import { overlap, trimmed, whole } from './images';
import { readStored } from './read';
import { slotOf } from './staged-rows';

/** A gesture's step with its rows made whole, and the changes that have been stacked on it since. */
type OpenStep = Omit<Step, 'changes'> & { changes: Change[]; images: Image[]; above: Image[] };

/** The step that a gesture began. Only `anywhere` finds one that is not the newest. */
export async function openStep(
  tables: Tables,
  { done, undone }: History,
  gesture: string,
  anywhere = false,
): Promise<OpenStep | undefined> {
  const at = done.findLastIndex((head) => head.gesture === gesture);
  const isNewest = at === done.length - 1 && undone.length === 0;
  if (at < 0 || !(isNewest || anywhere)) return undefined;
  const [step, ...later] = await tables.steps.bulkGet(done.slice(at).map(({ id }) => id));
  if (!step) return undefined;
  const found = await readStored(tables, step.changes);
  return {
    ...step,
    changes: step.changes.map((image, i) => whole(image, found[i])),
    images: step.changes,
    above: later.flatMap((other) => other?.changes ?? []),
  };
}

/** A step can grow under later ones only where they changed other things. */
export const canJoin = ({ images, above }: OpenStep, changes: Change[]): boolean =>
  above.length === 0 ||
  ![...images, ...changes.map(trimmed)].some((own) => above.some((other) => overlap(own, other)));

/** A step's images run from before its first commit to after its last. */
export function joined(earlier: Change[], later: Change[]): Change[] {
  const slots = new Map(earlier.map((change) => [slotOf(change.table, change.key), change]));
  for (const change of later) {
    const slot = slotOf(change.table, change.key);
    slots.set(slot, { ...(slots.get(slot) ?? change), after: change.after });
  }
  return [...slots.values()];
}
