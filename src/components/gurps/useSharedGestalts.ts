import { useMemo } from 'react';
import { type SharedGestalt, sharedGestalt } from '~/rules/gurps/gestalt/across-tablets';
import { INVITATION, Invitation, SHARE, Share } from '~/rules/gurps/gestalt/notes';
import { useNotes } from '~/store/link/notes';
import { useParty } from '~/store/link/party';
import { useStore } from '~/store/store';
import { useCharacters } from '~/store/useCharacters';

/** The gestalts across tablets that this device is in, is invited to, or as the GM's can watch. Undefined while they load. */
export function useSharedGestalts(): SharedGestalt[] | undefined {
  const [party, invitations, shares] = [useParty(), useNotes(INVITATION, Invitation), useNotes(SHARE, Share)];
  const localIds = useMemo(() => party.flatMap(({ localId }) => localId ?? []), [party]);
  const characters = useCharacters(localIds);
  const isLoaded = useStore(
    ({ lists, characters }) =>
      !!lists.link &&
      (lists.link.length === 0 || (!!lists.linkInbox && !!lists.linkNotes)) &&
      localIds.every((id) => characters.has(id)),
  );
  return useMemo(() => {
    if (!isLoaded) return undefined;
    return invitations.map(({ id, from, body }) => {
      const atTable = party.map((one) => {
        const character = characters.find((held) => held.id === one.localId);
        const share = shares.find((note) => note.from === one.id && note.body.gestaltId === id)?.body;
        return {
          id: one.id,
          name: one.name,
          character: character?.system === 'gurps' ? character : null,
          share,
        };
      });
      return sharedGestalt(id, from, body, atTable);
    });
  }, [isLoaded, party, invitations, shares, characters]);
}
