import type { Tables } from './db';
import type { History, Image, RowChange, Step } from './history';
import { overlap, trimmed, whole } from './images';
import { readStored } from './read';
import { rowAddress } from './staged-rows';

/** A gesture's step with its rows made whole, and the changes that have been stacked on it since. */
type OpenStep = Omit<Step, 'changes'> & { changes: RowChange[]; images: Image[]; above: Image[] };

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
export const canJoin = ({ images, above }: OpenStep, changes: RowChange[]): boolean =>
  above.length === 0 ||
  ![...images, ...changes.map(trimmed)].some((own) => above.some((other) => overlap(own, other)));

/** A step's images run from before its first commit to after its last. */
export function joined(earlier: RowChange[], later: RowChange[]): RowChange[] {
  const rows = new Map(earlier.map((change) => [rowAddress(change.table, change.key), change]));
  for (const change of later) {
    const address = rowAddress(change.table, change.key);
    rows.set(address, { ...(rows.get(address) ?? change), after: change.after });
  }
  return [...rows.values()];
}
