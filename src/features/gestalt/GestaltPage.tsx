import { useSearch } from '@tanstack/react-router';
import { type ReactElement, useMemo, useState } from 'react';
import { useSharedGestalts } from '~/components/gurps/useSharedGestalts';
import { newGestalt } from '~/rules/gurps/gestalt/arrange';
import { isLinked } from '~/rules/gurps/gestalt/lineup';
import { newId } from '~/store/engine/random';
import { useList } from '~/store/hooks';
import { useLink } from '~/store/link/hooks';
import { AcrossTablets } from './AcrossTablets';
import { StoredGestalt } from './StoredGestalt';

/**
 * Shows the gestalt in the address; or else one across tablets that this device is in, one that is linked, or any;
 * or a blank one, which is stored once it is changed.
 */
export function GestaltPage(): ReactElement | null {
  const { id: asked } = useSearch({ from: '/shell/gestalt' });
  const [all, across, link] = [useList('gestalts'), useSharedGestalts(), useLink()];
  const [usual] = useState(() => (all.find(isLinked) ?? all[0])?.id ?? newId());
  const id = asked ?? (all.find((row) => row.id === usual) ?? all[0])?.id ?? usual;
  const blank = useMemo(() => newGestalt(id), [id]);
  if (link && !across) return null;
  const shared = across?.findLast(({ group }) =>
    asked
      ? group.gestalt.id === asked
      : group.seats.some((seat) => seat.character) || (link?.role === 'gm' && all.length === 0),
  );
  if (shared) return <AcrossTablets key={shared.group.gestalt.id} shared={shared} />;
  return <StoredGestalt key={id} gestalt={all.find((row) => row.id === id) ?? blank} />;
}
