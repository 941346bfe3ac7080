/** Remembers what was worked out for an object, which is safe because stored state is never changed in place. */
export function memoizeByObject<K extends object, V>(workOut: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key) as V;
  };
}
