import { useMemo } from 'react';
import { fromNotes } from '~/rules/gurps/gestalt/across-tablets';
import { assemble } from '~/rules/gurps/gestalt/assemble';
import { characterIdsOf, type GestaltGroup } from '~/rules/gurps/gestalt/group';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { useList } from '~/store/hooks';
import { useLink } from '~/store/link/hooks';
import { useNotes } from '~/store/link/notes';
import { useParty } from '~/store/link/party';
import { useStore } from '~/store/store';
import { useCharacters } from '~/store/useCharacters';
import { tableNotes } from './read-gestalts';

const NONE: Gestalt[] = [];

/**
 * The `stored` gestalts, and then every one across tablets that this device has heard of, with their members as they
 * are now. Until it is `ready`, what is still loading looks absent.
 */
export function useGestalts(stored: readonly Gestalt[] = NONE): { groups: GestaltGroup[]; ready: boolean } {
  const [invitations, shares, party] = [useNotes('gestalt'), useNotes('gestalt-share'), useParty()];
  const [link, rows] = [useLink(), useList('gestalts')];
  const isGm = link?.role === 'gm';
  const across = useMemo(
    () => fromNotes(tableNotes(invitations, shares, party, isGm)),
    [invitations, shares, party, isGm],
  );
  const wanted = useMemo(() => [...stored.map((gestalt) => ({ gestalt })), ...across], [stored, across]);
  const ids = useMemo(() => wanted.flatMap(({ gestalt }) => characterIdsOf(gestalt)), [wanted]);
  const characters = useCharacters(ids);
  const defaults = useStore((state) => state.settings.rulings.gurps);
  const groups = useMemo(() => {
    const all = [...rows.map((gestalt) => ({ gestalt })), ...across];
    return wanted.map((source) => assemble(source, characters, defaults, all));
  }, [wanted, characters, defaults, rows, across]);
  const ready = useStore(
    ({ lists, characters }) =>
      (!link || !!(lists.linkInbox && lists.linkNotes)) && ids.every((id) => characters.has(id)),
  );
  return { groups, ready };
}
