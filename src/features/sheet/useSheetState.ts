import { useParams } from '@tanstack/react-router';
import type { Lifetime } from '~/ui/kept';
import { useKeptState } from '~/ui/useKeptState';

/** Kept state of the sheet that is open, or else of the new character's. */
export function useSheetState<T>(
  key: string,
  initial: T,
  lifetime?: Lifetime,
): ReturnType<typeof useKeptState<T>> {
  return useKeptState(
    `sheet ${useParams({ strict: false, select: ({ id }) => id ?? 'new' })} ${key}`,
    initial,
    lifetime,
  );
}
