import { type ReactElement, useState } from 'react';
import { CharacterSelect } from '~/panels/CharacterSelect';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { reportFailedRead } from '~/store/faults';
import { load } from '~/store/load';
import { isCharacter, useStore } from '~/store/store';

type Props = {
  label: string;
  none: string;
  self: GurpsCharacter;
  onPick: (other: GurpsCharacter | null) => void;
};

/** Picks another stored GURPS character, and hands it over once it has been read. */
export function RivalSelect({ self, onPick, ...names }: Props): ReactElement {
  const [pickedId, setPickedId] = useState<string | null>(null);
  const pick = async (id: string | null): Promise<void> => {
    setPickedId(id);
    if (id === null) return onPick(null);
    await load({ characters: [id] }).catch(reportFailedRead);
    const other = useStore.getState().characters.get(id);
    onPick(isCharacter(other) && other.system === 'gurps' ? other : null);
  };
  return <CharacterSelect {...names} system="gurps" except={[self.id]} value={pickedId} onChange={pick} />;
}
