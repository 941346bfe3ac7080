import type { ReactElement } from 'react';
import { DisciplineEditor } from '~/components/editors/DisciplineEditor';
import { bind, rowOptions } from '~/components/editors/editor';
import { PowerEditor } from '~/components/editors/PowerEditor';
import { counted } from '~/rules/common/words';
import type { Discipline, Power } from '~/rules/d20/psi/power';
import { powersIn, removeDiscipline, removePower } from '~/rules/d20/sheet/revise';
import { Select } from '~/ui/Field';
import { RowDialog } from '../RowDialog';
import { psiRowEditor } from '../revise';
import type { DialogProps } from './props';

export function PowerDialog({ sheet, power, ...dialog }: DialogProps & { power: Power }): ReactElement {
  const editor = psiRowEditor(dialog.revise, sheet, 'powers', power);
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
}: DialogProps & { discipline: Discipline }): ReactElement {
  const powers = powersIn(sheet, discipline).length;
  return (
    <RowDialog
      kind="discipline"
      row={discipline}
      remove={removeDiscipline}
      takes={powers > 0 && counted(powers, 'power')}
      {...dialog}
    >
      <DisciplineEditor {...psiRowEditor(dialog.revise, sheet, 'disciplines', discipline)} />
    </RowDialog>
  );
}
