import { GM } from '~/schema/link';
import { useLink } from '~/store/link/hooks';
import { tableIdOf, useParty } from '~/store/link/party';

/** Whom a character can jam on other tablets, and the id that the table knows the jammer by. */
export function useRemoteRivals(characterId: string): {
  from: string;
  rivals: { id: string; name: string }[];
} {
  const [link, party] = [useLink(), useParty()];
  const from = link?.role === 'gm' ? GM : tableIdOf(link, characterId);
  if (!from || party.length === 0) return { from: '', rivals: [] };
  const players = party.filter(({ system, localId }) => system === 'gurps' && localId === null);
  return { from, rivals: from === GM ? players : [...players, { id: GM, name: 'The GM’s psi' }] };
}
