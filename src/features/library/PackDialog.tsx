import { type ReactElement, useState } from 'react';
import type { Pack } from '~/formats/library';
import { LIMITS } from '~/rules/common/limits';
import { deletePack, savePack } from '~/store/library';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';

type Props = { pack: Pack; isNew: boolean; onSaved: (id: string) => void; onClose: () => void };

export function PackDialog({ pack, isNew, onSaved, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(pack);
  async function save(): Promise<void> {
    if (!(await savePack({ ...draft, name: draft.name.trim() }))) return;
    onSaved(pack.id);
    onClose();
  }
  const footer = (
    <>
      {!isNew && (
        <Button look="danger" onClick={async () => (await deletePack(pack)) && onClose()}>
          Delete pack
        </Button>
      )}
      <Button look="primary" disabled={!draft.name.trim()} onClick={save}>
        Save pack
      </Button>
    </>
  );
  return (
    <Dialog title={isNew ? 'New pack' : 'Edit pack'} onClose={onClose} footer={footer}>
      <TextField
        label="Name"
        maxLength={LIMITS.name}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      <TextField
        label="Description"
        rows={5}
        maxLength={LIMITS.text}
        value={draft.description}
        onChange={(description) => setDraft({ ...draft, description })}
      />
    </Dialog>
  );
}
