import { useSearch } from '@tanstack/react-router';
import { type ReactElement, useMemo, useState } from 'react';
import { newGestalt } from '~/rules/gurps/gestalt/arrange';
import { isOwn } from '~/rules/gurps/gestalt/group';
import { hasRolled } from '~/rules/gurps/gestalt/lineup';
import { newId } from '~/store/engine/random';
import { useGestalts } from '~/store/gestalt/useGestalts';
import { useList } from '~/store/hooks';
import { useLink } from '~/store/link/hooks';
import { GestaltView } from './GestaltView';

/**
 * Shows the gestalt in the address; or else one across tablets that this device is in, one that has rolled, or any;
 * or a blank one, which is stored once it is changed.
 */
export function GestaltPage(): ReactElement | undefined {
  const { id: asked } = useSearch({ from: '/shell/gestalt' });
  const [all, isGm] = [useList('gestalts'), useLink()?.role === 'gm'];
  const [usual] = useState(() => (all.find(hasRolled) ?? all[0])?.id ?? newId());
  const id = asked ?? (all.find((row) => row.id === usual) ?? all[0])?.id ?? usual;
  const row = all.find((one) => one.id === id);
  const { groups, ready } = useGestalts(useMemo(() => [row ?? newGestalt(id)], [row, id]));
  // The GM can watch any. A player sees only those that they have accepted.
  const across = groups.filter((group) => group.hostId && (isGm || isOwn(group)));
  const group =
    across.findLast((one) => (asked ? one.gestalt.id === asked : isOwn(one) || all.length === 0)) ??
    groups[0];
  const others = across.filter((one) => one !== group);
  return group && <GestaltView key={group.gestalt.id} group={group} across={others} ready={ready} />;
}
