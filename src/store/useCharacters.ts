import { useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Character } from '~/rules/character';
import { reportFailedRead } from './engine/faults';
import { load } from './engine/load';
import { isCharacter, useStore } from './store';

/** Those of the characters that have loaded and can be read, in the order given. */
export function useCharacters(ids: readonly string[]): Character[] {
  const lacksAny = useStore((state) => ids.some((id) => !state.characters.has(id)));
  useEffect(() => {
    if (lacksAny) load({ characters: ids }).catch(reportFailedRead);
  }, [lacksAny, ids]);
  return useStore(useShallow((state) => ids.map((id) => state.characters.get(id)).filter(isCharacter)));
}
