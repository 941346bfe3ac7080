import { useMemo } from 'react';
import { assemble, characterIdsOf, type Group } from '~/rules/gurps/gestalt/group';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { useStore } from '~/store/store';
import { useCharacters } from '~/store/useCharacters';

/** A gestalt with its members as they are now. Until it is `ready`, those still loading look absent. */
export function useGroup(gestalt: Gestalt): { group: Group; ready: boolean } {
  const ids = useMemo(() => characterIdsOf(gestalt), [gestalt]);
  const characters = useCharacters(ids);
  const defaults = useStore((state) => state.settings.rulings.gurps);
  return {
    group: useMemo(() => assemble(gestalt, characters, defaults), [gestalt, characters, defaults]),
    ready: useStore((state) => ids.every((id) => state.characters.has(id))),
  };
}
