import * as v from 'valibot';
import { LIMITS } from './limits';

type Int = v.GenericSchema<number>;
type Text = v.GenericSchema<string>;

export const int = (min: number, max: number): Int =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const string = (max: number): Text => v.pipe(v.string(), v.maxLength(max));

export const list = <T extends v.GenericSchema>(
  item: T,
  max: number = LIMITS.rows,
): v.GenericSchema<v.InferOutput<T>[]> => v.pipe(v.array(item), v.maxLength(max));

export const id: Text = v.pipe(v.string(), v.minLength(1), v.maxLength(64));
export const name = string(LIMITS.name);
export const text = string(LIMITS.text);
export const flag = v.boolean();

/** A score, level or count: small and never negative. */
export const score = int(0, LIMITS.score);
export const bonus = int(-LIMITS.score, LIMITS.score);
export const amount = int(0, LIMITS.amount);
export const signedAmount = int(-LIMITS.amount, LIMITS.amount);

/** Any number that a player may have typed, even a slip: the rule that uses it says what is wrong with it. */
export const typedNumber = v.union([v.number(), v.nan()]);

/** Seconds on a character's game clock. */
export const gameTime = int(0, LIMITS.clock);
/** Milliseconds since 1970, up to the end of the year 9999. */
export const wallTime = int(0, 253_402_300_799_999);

/** The library entry that a character's copy came from, a digest of it as last accepted, and one of each of its fields. */
export const Origin = v.nullable(
  v.object({ entryId: id, digest: string(64), fields: v.optional(string(2_000)) }),
);
export type Origin = v.InferOutput<typeof Origin>;

const hasUniqueIds = (rows: readonly { id: string }[]): boolean =>
  new Set(rows.map((row) => row.id)).size === rows.length;

/** A list whose rows are told apart by id. */
export const rows = <T extends v.GenericSchema<{ id: string }>>(
  row: T,
): v.GenericSchema<v.InferOutput<T>[]> =>
  v.pipe(
    list(row),
    v.check((all) => hasUniqueIds(all), 'has two rows with the same id'),
  );
