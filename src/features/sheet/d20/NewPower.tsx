import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { bind } from '~/components/editors/editor';
import { PowerEditor } from '~/components/editors/PowerEditor';
import { useOpenCharacter } from '~/components/page/open-character';
import { withChanges } from '~/rules/common/data/rows';
import { refuse } from '~/rules/common/refusal';
import { definePower, type PowerDefinition } from '~/rules/d20/psi/power';
import { addPower, DISCIPLINES } from '~/rules/d20/sheet/build';
import { hasPower } from '~/rules/d20/sheet/revise';
import { newId } from '~/store/engine/random';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Select } from '~/ui/Field';
import { useKeptState } from '~/ui/useKeptState';
import type { PartProps } from './props';

/** A power is added whole, as one undo step. What was entered survives closing the dialog, Back and a reload. */
export function NewPower({ sheet, revise }: PartProps): ReactElement {
  const [open, setOpen] = useState(false);
  const [entered, setEntered] = useKeptState<Partial<PowerDefinition>>(
    `new power ${useOpenCharacter().id}`,
    {},
  );
  const strongestFirst = sheet.disciplines.toSorted((a, b) => b.ranks - a.ranks);
  const names = (strongestFirst.length > 0 ? strongestFirst : DISCIPLINES).map(({ name }) => name);
  const discipline = names.find((name) => name === entered.discipline) ?? names[0] ?? '';
  const draft = definePower({ name: '', ...entered, discipline });
  const editor = {
    value: draft,
    onChange: (changed: Partial<PowerDefinition>) => setEntered(withChanges(entered, changed)),
  };
  const name = draft.name.trim();
  const add = async (): Promise<void> => {
    const saved = await revise(`Add ${name}`, (now) =>
      hasPower(now, draft)
        ? refuse(`${name} is already on the sheet.`)
        : addPower(now, { ...draft, name }, newId),
    );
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
          action={{ label: `Add ${name || 'power'}`, disabled: name === '', onClick: add }}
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
