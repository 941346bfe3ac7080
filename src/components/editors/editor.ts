import { isEqual } from 'es-toolkit';
import { useState } from 'react';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { withChanges } from '~/rules/common/data/rows';
import type { Option } from '~/ui/Field';

/** What every editor takes. It holds no state, so it serves a draft and a stored row alike. */
export type EditorProps<T> = {
  value: T;
  /** Gets only what changed. `field` is given for typing and stepping, which come in runs. */
  onChange: (changed: Partial<T>, field?: string) => unknown;
  /** Why the row cannot take a name, if it cannot. */
  nameProblem?: (name: string) => string | null;
};

export type Bound<V> = { value: V; onChange: (value: V) => unknown };

type Binder<T> = <K extends keyof T & string>(key: K) => Bound<T[K]>;

/** Props for the control of one field: `typed` for text boxes and steppers, `picked` for the rest. */
export function bind<T>({ value, onChange }: EditorProps<T>): { typed: Binder<T>; picked: Binder<T> } {
  const binder =
    (inRuns: boolean): Binder<T> =>
    (key) => ({
      value: value[key],
      onChange: (next) => onChange({ [key]: next } as object, inRuns ? key : undefined),
    });
  return { typed: binder(true), picked: binder(false) };
}

/** An editor's props for the object `value`, which is held under `key`. */
export const within = <T, K extends keyof T & string>(
  { onChange }: EditorProps<T>,
  key: K,
  value: NonNullable<T[K]> & object,
): EditorProps<NonNullable<T[K]>> => ({
  value,
  onChange: (changed, field) =>
    onChange({ [key]: withChanges(value, changed) } as Partial<T>, field && `${key}.${field}`),
});

/** The last value that was set, so that switching a field off and on again brings it back. */
export function useLastSet<V>(value: V | null, first: V): V {
  const [last, setLast] = useState(value ?? first);
  if (value !== null && !isEqual(value, last)) setLast(value);
  return value ?? last;
}

/** The bounds of a stepper for a bonus or a penalty. */
export const SIGNED_SCORE = { min: -LIMITS.score, max: LIMITS.score };

export const optionsOf = <K extends string>(names: Record<K, string>): Option<K>[] =>
  Object.entries(names) as [K, string][];

export const ROLE_OPTIONS = optionsOf({ pc: 'PC', npc: 'NPC' });

export const rowOptions = (rows: readonly { id: string; name: string }[]): Option<string>[] =>
  rows.map((row) => [row.id, nameOf(row)]);
