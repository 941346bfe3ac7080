import { useRef } from 'react';

/** `save` resolves to something once it is saved. Resolves to whether the dialog was closed. */
export type Finish = (save: () => Promise<unknown>) => Promise<boolean>;

/** Ends a dialog with a save. It stays open if that fails, and a second tap meanwhile does not save again. */
export function useFinish(onClose: () => void): Finish {
  const saving = useRef<Promise<boolean>>(null);
  return (save) => {
    saving.current ??= save().then((saved) => {
      if (saved) onClose();
      else saving.current = null;
      return !!saved;
    });
    return saving.current;
  };
}
