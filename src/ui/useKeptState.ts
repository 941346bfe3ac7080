import { type Dispatch, type SetStateAction, useCallback, useState, useSyncExternalStore } from 'react';
import { forgetKeptWhere, keep, type Lifetime, readKept, subscribeToKept } from './kept';

/** Returns whatever shows `key` to its initial value. */
export const forgetKept = (key: string): void => keep(key, undefined, 'tab');

export const forgetAllKept = (): void => forgetKeptWhere(() => true);

type Kept<T> = [value: T, set: Dispatch<SetStateAction<T>>, forget: () => void];

/**
 * `useState` for plain JSON that survives Back, a reload and a closed app. Call `forget` once it is saved or cancelled.
 * Components that name the same key share the value. `initial` is taken once for each key. A key that holds a
 * character's id is forgotten when the bin is emptied of that character.
 */
export function useKeptState<T>(key: string, initial: T | (() => T), lifetime: Lifetime = 'draft'): Kept<T> {
  const begin = () => ({ key, value: initial instanceof Function ? initial() : initial });
  let [start, setStart] = useState(begin);
  if (start.key !== key) {
    start = begin();
    setStart(start);
  }
  const current = useCallback((): T => {
    const kept = readKept(key);
    return kept === undefined ? start.value : (kept as T);
  }, [key, start]);
  const set = useCallback(
    (next: SetStateAction<T>) => keep(key, next instanceof Function ? next(current()) : next, lifetime),
    [key, current, lifetime],
  );
  return [useSyncExternalStore(subscribeToKept, current), set, useCallback(() => forgetKept(key), [key])];
}
