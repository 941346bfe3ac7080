import { useState } from 'react';

/** May return the promise of its save. */
export type OnChange<T> = (value: T) => unknown;

type Typed<T> = { text: string; value: T; saving: boolean };

type Typing<T> = {
  text: string;
  /** The newest value entered, which storage may not have yet. */
  value: T;
  /** `value` is undefined while the text is not yet a value, such as a lone minus sign. */
  type: (text: string, value: T | undefined) => void;
  leave: () => void;
};

/**
 * An input bound straight to storage drops keystrokes. This shows what was typed while it is being
 * saved, and what is stored once the two differ: after an undo, another tab's edit or a failed save.
 */
export function useTyped<T>(stored: T, show: (value: T) => string, onChange: OnChange<T>): Typing<T> {
  const [typed, setTyped] = useState<Typed<T> | null>(null);
  const current =
    typed && (typed.saving || typed.value === stored) ? typed : { text: show(stored), value: stored };
  return {
    ...current,
    type(text, value) {
      const saved = value === undefined ? undefined : onChange(value);
      const next = {
        text,
        value: value === undefined ? current.value : value,
        saving: saved instanceof Promise,
      };
      setTyped(next);
      if (saved instanceof Promise)
        saved.finally(() => setTyped((now) => (now === next ? { ...next, saving: false } : now)));
    },
    leave: () => setTyped((now) => (now?.saving ? now : null)),
  };
}
