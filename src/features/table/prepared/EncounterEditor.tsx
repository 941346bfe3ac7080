import { EyeOff, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ProseField } from '~/components/editors/fields';
import { ImportFiles, PasteStatBlock } from '~/components/import/ImportFiles';
import { ItemLabel } from '~/components/library/ItemLabel';
import { DialogUndoButtons } from '~/components/page/UndoButtons';
import { packFiles } from '~/formats/file/write';
import type { ParsedImport } from '~/formats/import/parsed-import';
import { foeFrom } from '~/formats/packs/foes';
import { saveFiles } from '~/platform/files';
import { DEFAULT_RULINGS, nameOf } from '~/rules/character';
import type { FoeEntry, Pack } from '~/schema/library';
import { deleteEntry, deletePack } from '~/store/actions/library';
import { type Band, MOST_AT_ONCE } from '~/store/actions/npcs';
import {
  foesAmong,
  nameEncounter,
  prepareFoes,
  reviseFoe,
  setEncounterNotes,
} from '~/store/actions/prepared';
import { rememberPackExport } from '~/store/actions/sources';
import { Button, Chip, RemoveButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Fold } from '~/ui/Fold';
import { Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { VirtualList } from '~/ui/VirtualList';
import { NameForm } from '../NameForm';
import { FoeDialog } from '../npcs/FoeDialog';
import type { Table } from '../useTable';
import styles from './Prepared.module.css';

function FoeRow({ entry }: { entry: FoeEntry }): ReactElement {
  const { count = 1, hidden = false } = entry.definition;
  const name = nameOf(entry.definition);
  return (
    <div className={styles.foe}>
      <ItemLabel item={entry} />
      <Stepper
        label={`How many of ${name}`}
        layout="bare"
        min={1}
        max={MOST_AT_ONCE}
        value={count}
        onChange={(n: number) => reviseFoe(entry, { count: n })}
      />
      <Chip aria-label={`Hidden: ${name}`} on={hidden} onClick={() => reviseFoe(entry, { hidden: !hidden })}>
        <EyeOff size={16} /> Hidden
      </Chip>
      <RemoveButton label={`Remove ${name}`} onClick={() => deleteEntry(entry)} />
    </div>
  );
}

type Props = { pack: Pack; foes: FoeEntry[]; table: Table; onClose: () => void };

/** One prepared encounter. Every change is saved as it is made. */
export function EncounterEditor({ pack, foes, table, onClose }: Props): ReactElement {
  const { id } = pack;
  const take = (imports: ParsedImport[]): Promise<unknown> => prepareFoes(id, () => foesAmong(imports));
  const add = ({ make, count, hidden }: Band): Promise<unknown> =>
    prepareFoes(id, () => [{ ...foeFrom(make(DEFAULT_RULINGS)), count, hidden }]);
  const exportFile = async (): Promise<void> => {
    if (await saveFiles(packFiles(pack, foes, Date.now()))) await rememberPackExport(pack, foes);
  };
  const system = (foes[0]?.definition ?? table.characters[0])?.system;
  return (
    <Dialog title={nameOf(pack)} wide done footer={<DialogUndoButtons />} onClose={onClose}>
      {foes.length === 0 && (
        <p className="muted">No foes yet. Type one, take one from the library, or import one.</p>
      )}
      <VirtualList items={foes} keyOf={(entry) => entry.id} rowHeight={56} gap={6}>
        {(entry) => <FoeRow entry={entry} />}
      </VirtualList>
      <Row>
        <DialogButton
          dialog={(close) => (
            <FoeDialog
              draftKey={`encounter ${id}`}
              system={system}
              to="encounter"
              onAdd={add}
              onClose={close}
            />
          )}
        >
          <Plus size={18} /> Add foe
        </DialogButton>
        <PasteStatBlock take={take} />
        <ImportFiles take={take} />
      </Row>
      <ProseField
        label="Notes"
        placeholder="Shown to you during the fight"
        value={pack.description}
        onChange={(text) => setEncounterNotes(id, text)}
      />
      <Fold title="Share, rename or delete">
        <NameForm
          key={pack.name}
          label="Encounter’s name"
          action="Rename"
          look="plain"
          initial={pack.name}
          onSubmit={(name) => nameEncounter(name, id)}
        />
        <Row spread>
          <Button onClick={exportFile}>Export as a file</Button>
          <Button look="danger" onClick={() => deletePack(pack)}>
            Delete encounter
          </Button>
        </Row>
      </Fold>
    </Dialog>
  );
}
