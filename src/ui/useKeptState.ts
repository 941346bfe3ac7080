import { type Dispatch, type SetStateAction, useCallback, useState, useSyncExternalStore } from 'react';

// Format 2's drafts. A release that changes the shape of one changes this prefix too.
const PREFIX = 'mindkeep.kept.2.';

/** Parsed once, so that a value keeps its identity, and so that drafts work where storage is blocked or full. */
const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): unknown {
  if (!values.has(key)) {
    try {
      const json = sessionStorage.getItem(PREFIX + key);
      values.set(key, json === null ? undefined : JSON.parse(json));
    } catch {
      values.set(key, undefined);
    }
  }
  return values.get(key);
}

function write(key: string, value: unknown): void {
  values.set(key, value);
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It still survives Back, though not a reload.
  }
  for (const listener of listeners) listener();
}

/** Returns whatever shows `key` to its initial value. */
export const forgetKept = (key: string): void => write(key, undefined);

export function forgetAllKept(): void {
  for (const key of values.keys()) forgetKept(key);
}

type Kept<T> = [value: T, set: Dispatch<SetStateAction<T>>, forget: () => void];

/**
 * `useState` for plain JSON that survives Back and a reload in this tab. Call `forget` once it is saved or cancelled.
 * Components that name the same key share the value. `initial` is taken once for each key.
 */
export function useKeptState<T>(key: string, initial: T | (() => T)): Kept<T> {
  const begin = () => ({ key, value: initial instanceof Function ? initial() : initial });
  let [start, setStart] = useState(begin);
  if (start.key !== key) {
    start = begin();
    setStart(start);
  }
  const current = useCallback((): T => {
    const kept = read(key);
    return kept === undefined ? start.value : (kept as T);
  }, [key, start]);
  const set = useCallback(
    (next: SetStateAction<T>) => write(key, next instanceof Function ? next(current()) : next),
    [key, current],
  );
  return [useSyncExternalStore(subscribe, current), set, useCallback(() => forgetKept(key), [key])];
}
