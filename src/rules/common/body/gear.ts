import * as v from 'valibot';
import { amount, flag, id, name, rows, text } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { Changes } from '~/rules/common/effects/effects';
import { add } from '~/rules/common/rolls/modifiers';

export const Item = v.object({
  id,
  name,
  quantity: amount,
  /** Of one, in pounds. */
  weight: v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.amount)),
  carried: flag,
  notes: text,
  /** Charges, doses or shots. */
  uses: v.nullable(v.object({ left: amount, most: amount })),
  /** The item that it is in. One that is no longer on the sheet counts as none. */
  containerId: v.optional(id),
  /** Carried, but not worn or wielded. */
  stowed: v.optional(flag),
  /** They count while it is in use. */
  changes: v.optional(Changes),
});
export type Item = v.InferOutput<typeof Item>;

export const Gear = rows(Item);

export const newItem = (given: Pick<Item, 'id' | 'name'> & Partial<Item>): Item => ({
  quantity: 1,
  weight: 0,
  carried: true,
  notes: '',
  uses: null,
  ...given,
});

/** The ids of an item and of all that is in it, however deep. */
export function withContents(gear: readonly Item[], ...ids: string[]): Set<string> {
  const contents = new Map<string | undefined, Item[]>();
  for (const item of gear) {
    if (!contents.has(item.containerId)) contents.set(item.containerId, []);
    contents.get(item.containerId)?.push(item);
  }
  const found = new Set(ids);
  // A Set visits what is added to it on the way, and each only once, so containers in a ring do no harm.
  for (const id of found) for (const item of contents.get(id) ?? []) found.add(item.id);
  return found;
}

/** A container that is put down takes its contents with it. */
export const carriedItems = memoizeByObject((gear: readonly Item[]): Item[] => {
  const down = withContents(gear, ...gear.filter((item) => !item.carried).map((item) => item.id));
  return gear.filter((item) => !down.has(item.id));
});

/** Those whose changes count, and whose attacks can be made. */
export const itemsInUse = (gear: readonly Item[]): Item[] =>
  carriedItems(gear).filter((item) => !item.stowed && item.quantity > 0);

const idleIds = memoizeByObject((gear: readonly Item[]): Set<string> => {
  const inUse = new Set(itemsInUse(gear));
  return new Set(gear.filter((item) => !inUse.has(item)).map((item) => item.id));
});

/** An attack, as far as gear is concerned. */
export type Wielded = { name: string; itemId?: string };

/** False for an attack whose weapon is put down, stowed or used up. */
export const isAtHand = (gear: readonly Item[], { itemId }: Wielded): boolean =>
  itemId === undefined || !idleIds(gear).has(itemId);

/** In pounds, rounded so that tenths add up to what a player would expect. */
export const weightOf = (items: readonly Item[]): number =>
  Math.round(1_000 * add(items.map((item) => item.quantity * item.weight))) / 1_000;

export const carriedWeight = (gear: readonly Item[]): number => weightOf(carriedItems(gear));
