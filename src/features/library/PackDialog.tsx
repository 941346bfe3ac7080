import { type ReactElement, useState } from 'react';
import { bind } from '~/components/editors/editor';
import { NameField, ProseField } from '~/components/editors/fields';
import { counted } from '~/rules/common/words';
import type { Pack } from '~/schema/library';
import { deletePack, savePack } from '~/store/library';
import { DraftDialog } from './DraftDialog';

/** `size` is how many entries it holds, and is absent for a new pack. */
type Props = { pack: Pack; size: number | undefined; onSaved: (id: string) => void; onClose: () => void };

export function PackDialog({ pack, size, onSaved, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(pack);
  const { typed } = bind({ value: draft, onChange: (changed) => setDraft({ ...draft, ...changed }) });
  const isNew = size === undefined;
  const name = draft.name.trim();
  async function save(): Promise<unknown> {
    const saved = await savePack({ ...draft, name });
    if (saved) onSaved(pack.id);
    return saved;
  }
  const takes = size ? ` with ${counted(size, 'entry', 'entries')}` : '';
  return (
    <DraftDialog
      title={isNew ? 'New pack' : 'Edit pack'}
      changed={draft !== pack}
      lacks={name ? undefined : 'a name'}
      save={['Save pack', save]}
      remove={isNew ? undefined : [`Delete pack${takes}`, () => deletePack(pack)]}
      onClose={onClose}
    >
      <NameField autoFocus={isNew} {...typed('name')} />
      <ProseField rows={5} {...typed('description')} />
    </DraftDialog>
  );
}
