import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DisciplineEditor } from '~/panels/editors/DisciplineEditor';
import { bind, rowOptions } from '~/panels/editors/editor';
import { PowerEditor } from '~/panels/editors/PowerEditor';
import { RowDialog } from '~/panels/sheet/RowDialog';
import { inList, type Revise, rowEditor } from '~/panels/sheet/revise';
import { counted } from '~/rules/common/words';
import { addPower, DISCIPLINES } from '~/rules/d20/build';
import { type Discipline, definePower, type Power, type PowerDefinition } from '~/rules/d20/power';
import { removeDiscipline, removePower } from '~/rules/d20/revise';
import type { D20Sheet } from '~/rules/d20/schema';
import { newId } from '~/store/chance';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Select } from '~/ui/Field';

type Props = { sheet: D20Sheet; revise: Revise<D20Sheet> };
type Opened = Props & { onClose: () => void };

export function PowerDialog({ sheet, power, ...dialog }: Opened & { power: Power }): ReactElement {
  const editor = rowEditor(dialog.revise, power, inList('powers'));
  return (
    <RowDialog wide kind="power" row={power} remove={removePower} {...dialog}>
      <PowerEditor {...editor}>
        <Select
          label="Discipline"
          options={rowOptions(sheet.disciplines)}
          {...bind(editor).picked('disciplineId')}
        />
      </PowerEditor>
    </RowDialog>
  );
}

export function DisciplineDialog({
  sheet,
  discipline,
  ...dialog
}: Opened & { discipline: Discipline }): ReactElement {
  const powers = sheet.powers.filter(({ disciplineId }) => disciplineId === discipline.id).length;
  return (
    <RowDialog
      kind="discipline"
      row={discipline}
      remove={removeDiscipline}
      takes={powers > 0 && counted(powers, 'power')}
      {...dialog}
    >
      <DisciplineEditor {...rowEditor(dialog.revise, discipline, inList('disciplines'))} />
    </RowDialog>
  );
}

/** A power is added whole, as one undo step. What was entered is still there if the dialog is closed by mistake. */
export function NewPower({ sheet, revise }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const [entered, setEntered] = useState<Partial<PowerDefinition>>({});
  const [saving, setSaving] = useState(false);
  const strongestFirst = sheet.disciplines.toSorted((a, b) => b.ranks - a.ranks);
  const names = (strongestFirst.length > 0 ? strongestFirst : DISCIPLINES).map(({ name }) => name);
  const discipline = names.find((name) => name === entered.discipline) ?? names[0] ?? '';
  const draft = definePower({ name: '', ...entered, discipline });
  const editor = {
    value: draft,
    onChange: (changed: Partial<PowerDefinition>) => setEntered({ ...entered, ...changed }),
  };
  const name = draft.name.trim();
  const add = async (): Promise<void> => {
    setSaving(true);
    const saved = await revise(`Add ${name}`, (now) => addPower(now, { ...draft, name }, newId));
    setSaving(false);
    if (!saved) return;
    setEntered({ discipline });
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Plus size={16} /> New power
      </Button>
      {open && (
        <Dialog
          wide
          title="New power"
          onClose={() => setOpen(false)}
          footer={
            <Button look="primary" disabled={name === '' || saving} onClick={add}>
              Add {name || 'power'}
            </Button>
          }
        >
          <PowerEditor {...editor}>
            <Select
              label="Discipline"
              options={[...new Set(names)].map((one) => [one, one])}
              {...bind(editor).picked('discipline')}
            />
          </PowerEditor>
        </Dialog>
      )}
    </>
  );
}
