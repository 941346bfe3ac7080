import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { PasteStatBlock } from '~/components/import/ImportFiles';
import { saveFoe } from '~/store/actions/library';
import { addNpcs, type Band } from '~/store/actions/npcs';
import { DialogButton } from '~/ui/DialogButton';
import { PreparedDialog } from '../prepared/PreparedDialog';
import type { Table } from '../useTable';
import { FoeDialog } from './FoeDialog';
import { QuickNpc } from './QuickNpc';

type Props = { table: Table; inFight?: boolean };

/** The ways to make NPCs. During a fight they join it. */
export function AddButtons({ table, inFight }: Props): ReactElement {
  const add = async (band: Band, save: boolean): Promise<unknown> => {
    const [id] = (await addNpcs(band, table.placement)) ?? [];
    if (id && save) await saveFoe(id);
    return id;
  };
  return (
    <>
      <DialogButton
        dialog={(close) => (
          <FoeDialog
            draftKey={`table ${table.id}`}
            system={table.characters[0]?.system}
            to={inFight ? 'fight' : 'table'}
            onAdd={add}
            onClose={close}
          />
        )}
      >
        <Plus size={18} /> Add foe
      </DialogButton>
      <PasteStatBlock />
      <DialogButton dialog={(close) => <PreparedDialog table={table} inFight={inFight} onClose={close} />}>
        Prepared
      </DialogButton>
      <DialogButton dialog={(close) => <QuickNpc table={table} inFight={inFight} onClose={close} />}>
        Quick NPC
      </DialogButton>
    </>
  );
}
