import { isEqual } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { DeleteButton } from '~/components/editors/DeleteButton';
import { Differences } from '~/components/import/Differences';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Notice, Row } from '~/ui/Layout';
import type { Draft } from './useDraft';

/** A button's label, and its work, which resolves to something only once it is saved. */
type Action = [label: string, work: () => Promise<unknown>];

type Props<R> = {
  title: string;
  draft: Draft<R>;
  /** A new row in which nothing has been typed. */
  isBlank?: boolean;
  /** What it cannot be saved without: "a name". */
  lacks: string | undefined;
  save: Action;
  remove: Action;
  children: ReactNode;
};

/** Edits something that is saved as a whole. Closing keeps what was typed, as on a sheet: only Cancel throws it away. */
export function DraftDialog<R>({
  title,
  draft,
  isBlank,
  lacks,
  save,
  remove,
  children,
}: Props<R>): ReactElement {
  const [saveLabel, store] = save;
  const finish = async (work: Action[1]): Promise<unknown> => (await work()) && draft.close();
  function leave(): void {
    const isChanged = !isBlank && !isEqual(draft.editing.base, draft.editing.edited);
    // What cannot be saved yet is put aside, and comes back when it is next opened.
    if (isChanged && lacks) {
      draft.putAside();
      showAlert(`Not saved yet: it needs ${lacks}. Open it again to finish it.`);
      return;
    }
    draft.close();
    if (isChanged) store();
  }
  function cancel(): void {
    showAlert(null);
    draft.close();
  }
  const footer = (
    <>
      {!draft.isNew && <DeleteButton onClick={() => finish(remove[1])}>{remove[0]}</DeleteButton>}
      <Row>
        <Button onClick={cancel}>Cancel</Button>
        <Button look="primary" onClick={() => (lacks ? showAlert(`Give it ${lacks}.`) : finish(store))}>
          {saveLabel}
        </Button>
      </Row>
    </>
  );
  return (
    <Dialog wide title={title} onClose={leave} footer={footer}>
      {draft.rival && (
        <Notice>
          Another tab has changed this too. Saving keeps what is typed here, and Cancel keeps the other tab’s.
          <Differences here={draft.rival} there={draft.row} heads={['In the other tab', 'Here']} />
        </Notice>
      )}
      {children}
    </Dialog>
  );
}
