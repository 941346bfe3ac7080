import type { ReactElement, ReactNode } from 'react';
import { DeleteButton } from '~/components/editors/DeleteButton';
import { useBusy } from '~/components/useBusy';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Row } from '~/ui/Layout';

/** A button's label, and its work, which resolves to something only once it is saved. */
type Action = [label: string, work: () => Promise<unknown>];

type Props = {
  title: string;
  changed: boolean;
  /** What it cannot be saved without: "a name". */
  lacks: string | undefined;
  save: Action;
  remove: Action | undefined;
  onClose: () => void;
  children: ReactNode;
};

/** Edits something that is saved as a whole. Closing keeps what was typed, as on a sheet: only Cancel throws it away. */
export function DraftDialog({ changed, lacks, save, remove, onClose, ...dialog }: Props): ReactElement {
  const [, once] = useBusy();
  const [saveLabel, store] = save;
  const finish = (work: Action[1]): unknown => once(async () => (await work()) && onClose());
  function leave(): void {
    onClose();
    if (changed && lacks) showAlert(`Not saved: it needs ${lacks}.`);
    else if (changed) once(store);
  }
  function cancel(): void {
    showAlert(null);
    onClose();
  }
  const footer = (
    <>
      {remove && <DeleteButton onClick={() => finish(remove[1])}>{remove[0]}</DeleteButton>}
      <Row>
        <Button onClick={cancel}>Cancel</Button>
        <Button look="primary" onClick={() => (lacks ? showAlert(`Give it ${lacks}.`) : finish(store))}>
          {saveLabel}
        </Button>
      </Row>
    </>
  );
  return <Dialog wide onClose={leave} footer={footer} {...dialog} />;
}
