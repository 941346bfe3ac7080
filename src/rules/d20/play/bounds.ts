import { LIMITS } from '~/rules/common/data/limits';

/** Keeps a pool, or a total that is written to the journal, inside what can be stored. */
export const storable = (n: number, least = 0): number => Math.max(least, Math.min(LIMITS.amount, n));
