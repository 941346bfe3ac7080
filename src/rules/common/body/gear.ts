import * as v from 'valibot';
import { amount, flag, id, name, rows, text } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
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

/** In pounds, rounded so that tenths add up to what a player would expect. */
export const carriedWeight = (gear: readonly Item[]): number =>
  Math.round(1_000 * add(gear.map((item) => (item.carried ? item.quantity * item.weight : 0)))) / 1_000;
