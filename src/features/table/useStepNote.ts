import { useCallback } from 'react';
import { useStore } from '~/store/store';
import { useKeptState } from '~/ui/useKeptState';

/** Something to say about the step just taken. It survives a reload, and shows only while that step is not undone. */
export function useStepNote<T>(
  key: string,
): [note: T | undefined, set: (note: T) => void, forget: () => void] {
  const [kept, keep, forget] = useKeptState<{ step?: number; note: T } | null>(key, null, 'evening');
  const stands = useStore(({ history }) => kept !== null && history.done.some(({ id }) => id === kept.step));
  const set = useCallback(
    (note: T) => keep({ step: useStore.getState().history.done.at(-1)?.id, note }),
    [keep],
  );
  return [stands ? kept?.note : undefined, set, forget];
}
