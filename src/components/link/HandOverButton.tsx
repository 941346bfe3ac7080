import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Character } from '~/rules/character';
import { isLinked } from '~/schema/link';
import { useLink } from '~/store/link/hooks';
import { Button } from '~/ui/Button';

/** A character or a last copy, and what to do once a tablet has been chosen for it. */
export type HandingOver = { id: string; name: string; onDone?: () => void };

/** What the GM is choosing a tablet for. The link's own screens show the choice, since they load on demand. */
export const useHandingOver = create<HandingOver | null>(() => null);

export const chooseTabletFor = (what: HandingOver | null): void => useHandingOver.setState(what, true);

type Props = { character: Character; onDone: () => void };

/** Shown only to a linked GM, for a character of their own. */
export function HandOverButton({ character: { id, name }, onDone }: Props): ReactElement | null {
  if (useLink()?.role !== 'gm' || isLinked(id)) return null;
  return (
    <Button onClick={() => chooseTabletFor({ id, name, onDone })}>
      <Send size={16} /> Hand over
    </Button>
  );
}
