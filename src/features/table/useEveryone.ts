import { chunk, delay } from 'es-toolkit';
import { useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Character } from '~/rules/character';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { isCharacter, useStore } from '~/store/store';

/** As many as can be read, checked and forecast without holding up a tap for long. */
const SLICE = 100;

/** All who are outside the bin, drawn or not. A large table's arrive in slices, after its first screen is painted. */
export function useEveryone(ids: readonly string[]): Character[] {
  useEffect(() => {
    let wanted = true;
    const read = async (): Promise<void> => {
      const lacking = ids.filter((id) => !useStore.getState().characters.has(id));
      for (const slice of chunk(lacking, SLICE)) {
        if (lacking.length > SLICE) await delay(0);
        if (wanted) await load({ characters: slice });
      }
    };
    read().catch(reportFailedRead);
    return () => {
      wanted = false;
    };
  }, [ids]);
  return useStore(
    useShallow(({ characters }) =>
      ids
        .map((id) => characters.get(id))
        .filter(isCharacter)
        .filter(({ binnedAt }) => binnedAt === null),
    ),
  );
}
