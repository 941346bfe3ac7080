import { type ReactElement, useCallback, useState } from 'react';
import { useImportGroup } from '~/components/import/request';
import { prefer, preference } from '~/platform/preference';
import { EVERYONE } from '~/rules/encounter/schema';
import { useList } from '~/store/hooks';
import { useLink } from '~/store/link/hooks';
import { EncounterView } from './encounter/EncounterView';
import { GroupDialog } from './groups/GroupDialog';
import { Overview } from './Overview';
import { CHOSEN_GROUP } from './seating';
import { WaitingPlayer } from './WaitingPlayer';

/** The chosen group, or everyone: as tiles, or in turn order while they fight. */
export function TablePage(): ReactElement {
  const [groupId, setGroupId] = useState(() => preference<string>(CHOSEN_GROUP));
  const [editingGroups, setEditingGroups] = useState(false);
  const group = useList('groups').find(({ id }) => id === groupId);
  const tableId = group?.id ?? EVERYONE;
  const encounter = useList('encounters').find(({ id, over }) => id === tableId && !over);
  const hasNobody = useList('cards').every(({ binnedAt }) => binnedAt !== null);
  const isWaiting = useLink()?.role === 'player' && hasNobody;
  useImportGroup(group?.id ?? null);
  const choose = useCallback((id: string | null): void => {
    prefer(CHOSEN_GROUP, id);
    setGroupId(id);
  }, []);
  if (isWaiting) return <WaitingPlayer />;
  return (
    <>
      {encounter ? (
        <EncounterView key={tableId} group={group} encounter={encounter} onChoose={choose} />
      ) : (
        <Overview key={tableId} group={group} onChoose={choose} onEditGroups={() => setEditingGroups(true)} />
      )}
      {editingGroups && (
        <GroupDialog group={group} onChoose={choose} onClose={() => setEditingGroups(false)} />
      )}
    </>
  );
}
