/** `save` resolves to something once it is saved. Resolves to whether it was. */
export type Finish = (save: () => Promise<unknown>) => Promise<boolean>;

/** Ends a dialog with a save. It stays open if that fails. */
export function useFinish(onClose: () => void): Finish {
  return async (save) => {
    const saved = !!(await save());
    if (saved) onClose();
    return saved;
  };
}
