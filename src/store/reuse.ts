type Loose = Record<string, unknown>;

const isContainer = (value: unknown): value is Loose => typeof value === 'object' && value !== null;

/** `next`, built from the parts of `previous` that equal it, so that what did not change keeps its identity. */
export function reuse<T>(previous: unknown, next: T): T {
  if (previous === next || !isContainer(previous) || !isContainer(next)) return next;
  if (Array.isArray(previous) !== Array.isArray(next)) return next;
  const copy = (Array.isArray(next) ? [] : {}) as Loose;
  const keys = Object.keys(next);
  let unchanged = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    copy[key] = reuse(previous[key], next[key]);
    unchanged &&= copy[key] === previous[key];
  }
  return (unchanged ? previous : copy) as T;
}
