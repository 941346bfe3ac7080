type Loose = Record<string, unknown>;

/** Whether two pieces of JSON hold the same, in whatever key order. A key set to undefined counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (Array.isArray(b)) return false;
  for (const key in a) if (!same((a as Loose)[key], (b as Loose)[key])) return false;
  for (const key in b) if (!(key in a) && (b as Loose)[key] !== undefined) return false;
  return true;
}
