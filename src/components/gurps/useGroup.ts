import { useMemo } from 'react';
import { assemble, characterIdsOf, type GestaltGroup } from '~/rules/gurps/gestalt/group';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';
import { useCharacters } from '~/store/useCharacters';

/** A gestalt with its members as they are now. Until it is `ready`, those still loading look absent. */
export function useGroup(gestalt: Gestalt): { group: GestaltGroup; ready: boolean } {
  const ids = useMemo(() => characterIdsOf(gestalt), [gestalt]);
  const characters = useCharacters(ids);
  const defaults = useStore((state) => state.settings.rulings.gurps);
  const all = useList('gestalts');
  return {
    group: useMemo(() => assemble(gestalt, characters, defaults, all), [gestalt, characters, defaults, all]),
    ready: useStore((state) => ids.every((id) => state.characters.has(id))),
  };
}
