import { chunk, delay } from 'es-toolkit';
import { useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { isCharacter, type State, useStore } from '~/store/store';
import { SCREENFUL } from './seating';

/** As many as can be read, checked and forecast without holding up a tap for long. */
const SLICE = 50;

const lacking = ({ characters }: State, ids: readonly string[]): string[] =>
  ids.filter((id) => !characters.has(id));

const present = ({ characters }: State, ids: readonly string[]): Character[] =>
  ids
    .map((id) => characters.get(id))
    .filter(isCharacter)
    .filter(({ binnedAt }) => binnedAt === null);

/**
 * All who are outside the bin, drawn or not, since a warning has to cover everyone. A large table is read in slices
 * after its first screen is painted, and is drawn again only when nearly all have come.
 */
export function useEveryone(ids: readonly string[]): Character[] {
  useEffect(() => {
    let wanted = true;
    const read = async (): Promise<void> => {
      const slices = chunk(lacking(useStore.getState(), ids), SLICE);
      for (const slice of slices) {
        if (slices.length > 1) await delay(0);
        if (!wanted) return;
        await load({ characters: slice });
        // Forecasts are remembered, so making them here spares one long wait at the end.
        for (const character of present(useStore.getState(), slice)) rulesOf(character).outlook(character);
      }
    };
    read().catch(reportFailedRead);
    return () => {
      wanted = false;
    };
  }, [ids]);
  return useStore(
    useShallow((state) =>
      present(state, lacking(state, ids).length > 2 * SLICE ? ids.slice(0, SCREENFUL) : ids),
    ),
  );
}
