import { useState } from 'react';

/** May return the promise of its save. */
export type OnChange<T> = (value: T) => unknown;

/** `opening` is the value before this run of keystrokes. */
type Typed<T> = { text: string; value: T; opening: T; saving: boolean };

type Typing<T> = {
  text: string;
  /** The newest value entered, which storage may not have yet. */
  value: T;
  /** `value` is undefined for text that is refused. That takes back the keystrokes that led up to it. */
  type: (text: string, value: T | undefined) => void;
  /** Enters a whole value at once, as a step does. */
  set: (value: T) => void;
  leave: () => void;
};

/**
 * An input bound straight to storage drops keystrokes. This shows what was typed while it is being
 * saved, and what is stored once the two differ: after an undo, another tab's edit or a failed save.
 */
export function useTyped<T>(stored: T, show: (value: T) => string, onChange: OnChange<T>): Typing<T> {
  const [typed, setTyped] = useState<(Typed<T> & { save?: unknown }) | null>(null);
  const whole = (value: T) => ({ text: show(value), value, opening: value });
  const current = typed && (typed.saving || typed.value === stored) ? typed : whole(stored);
  function enter(next: Omit<Typed<T>, 'saving'>): void {
    const save = onChange(next.value);
    setTyped({ ...next, save, saving: save instanceof Promise });
    if (save instanceof Promise)
      save.finally(() => setTyped((now) => (now?.save === save ? { ...now, saving: false } : now)));
  }
  return {
    text: current.text,
    value: current.value,
    type(text, value) {
      const { opening } = current;
      if (value !== undefined) enter({ text, value, opening });
      else if (current.value !== opening) enter({ text, value: opening, opening });
      else setTyped({ saving: false, ...current, text });
    },
    set: (value) => enter(whole(value)),
    leave: () => setTyped((now) => (now?.saving ? { ...now, ...whole(now.value) } : null)),
  };
}
