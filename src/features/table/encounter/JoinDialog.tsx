import { sortBy, xor } from 'es-toolkit';
import { type ReactElement, useMemo } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { nameOf } from '~/rules/character';
import { searchByName } from '~/rules/common/data/search';
import { type Encounter, EVERYONE, findAbsentee } from '~/rules/encounter/schema';
import type { Card } from '~/schema/card';
import { enterEncounter } from '~/store/actions/encounters';
import { useList } from '~/store/hooks';
import { Dialog } from '~/ui/Dialog';
import { SearchField, Switch } from '~/ui/Field';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { FEW, idsOf, useMembers } from '../seating';

/** Everyone who is in no fight: those who left this one, then its group, then the rest. */
function useOutsiders(encounter: Encounter): Card[] {
  const everyone = useMembers(undefined);
  const encounters = useList('encounters');
  return useMemo(() => {
    const fighting = new Set(encounters.flatMap(({ fighters }) => idsOf(fighters)));
    return sortBy(
      everyone.filter(({ id }) => !fighting.has(id)),
      [({ id, groupId }) => (findAbsentee(encounter, id) ? 0 : groupId === encounter.id ? 1 : 2)],
    );
  }, [everyone, encounters, encounter]);
}

type Props = { encounter: Encounter; onClose: () => void };

/** Brings into the fight anyone who is not in one. */
export function JoinDialog({ encounter, onClose }: Props): ReactElement {
  const outsiders = useOutsiders(encounter);
  const groups = useList('groups');
  const [picked, setPicked, forget] = useKeptState<string[]>(`table ${encounter.id} joining`, [], 'evening');
  const [query, setQuery, forgetQuery] = useKeptState(`table ${encounter.id} joining search`, '', 'evening');
  const finish = useFinish(() => {
    onClose();
    forget();
    forgetQuery();
  });
  const ids = idsOf(outsiders).filter((id) => picked.includes(id));
  const areAllBack = ids.length > 0 && ids.every((id) => findAbsentee(encounter, id));
  const hintFor = ({ id, groupId }: Card): string | undefined => {
    if (findAbsentee(encounter, id)) return 'Left this fight, and gets their place back';
    if ((groupId ?? EVERYONE) === encounter.id) return undefined;
    return groups.find((group) => group.id === groupId)?.name ?? 'In no group';
  };
  return (
    <Dialog
      title="Bring into the fight"
      onClose={onClose}
      action={{
        label: areAllBack ? 'Bring back' : 'Roll initiative',
        disabled: ids.length === 0,
        onClick: () => finish(() => enterEncounter(encounter.id, ids, 'joining the fight')),
      }}
    >
      <p className="muted">A newcomer whose place in the order has already gone by acts next round.</p>
      {(outsiders.length > FEW || query) && (
        <SearchField label="Find a character" value={query} onChange={setQuery} />
      )}
      <VirtualList items={searchByName(outsiders, query)} keyOf={({ id }) => id} rowHeight={48}>
        {(card) => (
          <Switch
            label={nameOf(card)}
            hint={hintFor(card)}
            on={ids.includes(card.id)}
            onChange={() => setPicked(xor(ids, [card.id]))}
          />
        )}
      </VirtualList>
    </Dialog>
  );
}
