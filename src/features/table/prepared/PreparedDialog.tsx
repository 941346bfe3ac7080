import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { nameOf } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import { searchByName } from '~/rules/common/data/search';
import { dotted } from '~/rules/common/words';
import type { FoeEntry, Pack } from '~/schema/library';
import { useFoes } from '~/store/actions/library';
import { nameEncounter, playEncounter } from '~/store/actions/prepared';
import { useList } from '~/store/hooks';
import { Button, IconButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { SearchField } from '~/ui/Field';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { NameForm } from '../NameForm';
import { FEW, idsOf } from '../seating';
import type { Table } from '../useTable';
import { EncounterEditor } from './EncounterEditor';
import styles from './Prepared.module.css';

const foeLine = ({ definition: { count = 1, hidden, ...foe } }: FoeEntry): string =>
  `${count > 1 ? `${count} × ` : ''}${nameOf(foe)}${hidden ? ' (hidden)' : ''}`;

type Props = { table: Table; inFight?: boolean; onClose: () => void };

/** The evening's fights. One tap starts one, or sends its foes into the fight that is going on. */
export function PreparedDialog({ table, inFight, onClose }: Props): ReactElement {
  const packs = useList('packs')
    .filter(({ encounter }) => encounter)
    .sort((a, b) => compareNames(a.name, b.name));
  const foes = useFoes().sort((a, b) => compareNames(a.definition.name, b.definition.name));
  const [editedId, edit] = useKeptState<string | null>('prepared encounter edited', null, 'evening');
  const [query, setQuery] = useKeptState('prepared encounters search', '', 'evening');
  const finish = useFinish(() => {
    table.select([]);
    onClose();
  });
  const foesOf = ({ id }: Pack): FoeEntry[] => foes.filter(({ packId }) => packId === id);
  const hasSelection = table.selectedIds.size > 0;
  const against = hasSelection ? table.selected : table.characters.filter(({ role }) => role === 'pc');
  const verb = inFight ? 'Send in' : 'Start';
  const create = async (name: string): Promise<unknown> => {
    const id = await nameEncounter(name);
    if (id) edit(id);
    return id;
  };
  const edited = packs.find(({ id }) => id === editedId);
  if (edited)
    return <EncounterEditor pack={edited} foes={foesOf(edited)} table={table} onClose={() => edit(null)} />;
  return (
    <Dialog title="Prepared encounters" onClose={onClose}>
      <p className="muted">
        {packs.length === 0
          ? 'Build the evening’s fights beforehand. Their foes stay off the Table until you start one.'
          : inFight
            ? 'Fresh foes roll initiative and join the fight.'
            : `Fresh foes roll initiative with ${hasSelection ? 'those selected' : 'the PCs at the table'}.`}
      </p>
      {(packs.length > FEW || query) && (
        <SearchField label="Find an encounter" value={query} onChange={setQuery} />
      )}
      <VirtualList items={searchByName(packs, query)} keyOf={({ id }) => id} rowHeight={60} gap={6}>
        {(pack) => (
          <div className={styles.row}>
            <div className={styles.words}>
              <h3>{nameOf(pack)}</h3>
              <p>{dotted(foesOf(pack).map(foeLine)) || 'No foes yet'}</p>
            </div>
            <IconButton label={`Edit ${nameOf(pack)}`} onClick={() => edit(pack.id)}>
              <Pencil size={18} />
            </IconButton>
            <Button
              look="primary"
              aria-label={`${verb} ${nameOf(pack)}`}
              disabled={foesOf(pack).length === 0}
              onClick={() => finish(() => playEncounter(pack, table.placement, idsOf(against)))}
            >
              {verb}
            </Button>
          </div>
        )}
      </VirtualList>
      <NameForm
        label="New encounter’s name"
        action="Prepare"
        look={packs.length > 0 ? 'plain' : 'primary'}
        onSubmit={create}
      />
    </Dialog>
  );
}
