import type { ReactElement, ReactNode } from 'react';
import { DeleteButton } from '~/components/editors/DeleteButton';
import { nameOf } from '~/rules/character';
import type { Kind } from '~/schema/library';
import { Dialog } from '~/ui/Dialog';
import { Row } from '~/ui/Layout';
import { SaveToLibrary } from './library/SaveToLibrary';
import type { Revise } from './revise';

type Props<Sheet> = {
  row: { id: string; name: string };
  revise: Revise<Sheet>;
  remove: (sheet: Sheet, id: string) => Sheet;
  /** What would be deleted with it, if anything: "its 3 powers". */
  takes?: string | false | undefined;
  /** What the library would keep it as, if anything. */
  kind?: Kind;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
};

/** Edits one row in place. Each change is saved as it is made, so closing loses nothing. */
export function RowDialog<Sheet>({
  row,
  revise,
  remove,
  takes,
  kind,
  children,
  ...dialog
}: Props<Sheet>): ReactElement {
  const name = nameOf(row);
  const onDelete = (): void => {
    revise(`Delete ${name}`, (sheet) => remove(sheet, row.id));
    dialog.onClose();
  };
  return (
    <Dialog
      title={name}
      footer={<DeleteButton onClick={onDelete}>Delete{takes && ` with ${takes}`}</DeleteButton>}
      done
      {...dialog}
    >
      {children}
      {kind && (
        <Row>
          <SaveToLibrary kind={kind} rowId={row.id} />
        </Row>
      )}
    </Dialog>
  );
}
