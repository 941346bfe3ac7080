import { isEqual } from 'es-toolkit';
import { isObject } from './file/json';

/** Two copies of `base` as one: every field that `ours` changed, and the rest as `theirs` has it. */
export function mergeEdits<T>(base: T, ours: T, theirs: T): T {
  if (isEqual(base, ours)) return theirs;
  if (!isObject(base) || !isObject(ours) || !isObject(theirs)) return ours;
  const fields = Object.keys({ ...ours, ...theirs }).map((key) => [
    key,
    mergeEdits(base[key], ours[key], theirs[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
