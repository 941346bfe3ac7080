import { type Aim, NOBODY } from '~/components/aim/useAim';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { GM, isLinked } from '~/schema/link';
import type { RivalPlace } from '~/store/gestalt/jam';
import { GMS_PSI } from '~/store/gestalt/read-gestalts';
import { useLink } from '~/store/link/hooks';
import { tableIdOf, useParty } from '~/store/link/party';

type JamRival = {
  /** The rival, if they are on this device. */
  stored: GurpsCharacter | undefined;
  /** How to reach them, if they are on another. */
  remote: Extract<RivalPlace, { to: string }> | undefined;
  /** Whom the character can jam on other tablets, and a way to aim at one of them. */
  elsewhere: { id: string; name: string }[];
  aimElsewhere: (id: string | null) => void;
};

/** A Jam's rival is whoever its ability is aimed at. */
export function useJamRival(characterId: string, { only, choice, set }: Aim<GurpsCharacter>): JamRival {
  const [link, party] = [useLink(), useParty()];
  const from = link?.role === 'gm' ? GM : tableIdOf(link, characterId);
  const players = party.filter(({ system, localId }) => system === 'gurps' && localId === null);
  const elsewhere = !from || party.length === 0 ? [] : from === GM ? players : [...players, GMS_PSI];

  const [tableId, ...more] = choice.tableIds ?? [];
  const id =
    more.length > 0 ? undefined : (only?.id ?? tableId ?? (choice.name === GMS_PSI.name ? GM : undefined));
  const npcId = id && id === tableId && !isLinked(id) ? id : undefined;
  const to = elsewhere.find((one) => one.id === (npcId ? GM : id))?.id;
  return {
    stored: only && !isLinked(only.id) && only.id !== characterId ? only : undefined,
    remote: from && to ? { from, to, npcId } : undefined,
    elsewhere,
    aimElsewhere(id) {
      const name = elsewhere.find((one) => one.id === id)?.name;
      if (!id || !name) set(NOBODY);
      else if (from === GM) set({ ids: [id], name: '' });
      else set({ ids: [], name, tableIds: id === GM ? [] : [id] });
    },
  };
}
