import { type ReactElement, useRef, useState } from 'react';
import { CharacterSelect } from '~/components/identity/CharacterSelect';
import type { CharacterOf, System } from '~/rules/character';
import type { Ref } from '~/store/change';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { isCharacter, useStore } from '~/store/store';

type Props<S extends System> = {
  label: string;
  none: string;
  self: Ref<S>;
  /** Who was picked when it was last open. */
  initial?: string;
  onPick: (other: CharacterOf<S> | null) => void;
};

/** Picks another stored character of the same system, and hands it over once it has been read. */
export function TargetSelect<S extends System>({ self, initial, onPick, ...names }: Props<S>): ReactElement {
  const [pickedId, setPickedId] = useState(initial ?? null);
  const newest = useRef(pickedId);
  const pick = async (id: string | null): Promise<void> => {
    setPickedId(id);
    newest.current = id;
    if (id === null) return onPick(null);
    await load({ characters: [id] }).catch(reportFailedRead);
    if (newest.current !== id) return;
    const other = useStore.getState().characters.get(id);
    onPick(isCharacter(other) && other.system === self.system ? (other as CharacterOf<S>) : null);
  };
  return (
    <CharacterSelect {...names} system={self.system} except={[self.id]} value={pickedId} onChange={pick} />
  );
}
