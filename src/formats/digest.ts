const sortKeys = (_key: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A short, stable fingerprint of plain data, whatever its key order. It tells things apart; it is no secret. */
export function digest(...values: unknown[]): string {
  const text = JSON.stringify(values, sortKeys);
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x5bd1e995);
    low ^= low >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}

/** Makes ids that come out the same on every import of the same things, and never twice in one. */
export function stableIds(prefix: string): (...key: unknown[]) => string {
  const seen = new Map<string, number>();
  return (...key) => {
    const id = prefix + digest(...key);
    const earlier = seen.get(id) ?? 0;
    seen.set(id, earlier + 1);
    return earlier ? `${id}-${earlier}` : id;
  };
}
