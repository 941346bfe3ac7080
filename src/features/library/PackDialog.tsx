import type { ReactElement } from 'react';
import { bind } from '~/components/editors/editor';
import { ProseField } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { packNameLack, type Shelf } from '~/formats/packs/shelf';
import { counted } from '~/rules/common/words';
import type { Pack } from '~/schema/library';
import { deletePack, savePack } from '~/store/actions/library';
import { DraftDialog } from './DraftDialog';
import type { Draft } from './useDraft';

type Props = { draft: Draft<Pack>; shelf: Shelf; onSaved: (id: string) => void };

export function PackDialog({ draft, shelf, onSaved }: Props): ReactElement {
  const { row: pack, isNew } = draft;
  const { typed } = bind({ value: pack, onChange: (changed) => draft.change({ ...pack, ...changed }) });
  async function save(): Promise<unknown> {
    const saved = await savePack({ ...pack, name: pack.name.trim() }, draft.editing.base);
    if (saved) onSaved(pack.id);
    return saved;
  }
  const size = shelf.entries.filter(({ packId }) => packId === pack.id).length;
  const takes = size ? ` with ${counted(size, 'entry', 'entries')}` : '';
  return (
    <DraftDialog
      title={isNew ? 'New pack' : 'Edit pack'}
      draft={draft}
      lacks={packNameLack(pack, shelf.packs)}
      save={['Save pack', save]}
      remove={[`Delete pack${takes}`, () => deletePack(pack)]}
    >
      <NameField autoFocus={isNew} {...typed('name')} />
      <ProseField rows={5} {...typed('description')} />
    </DraftDialog>
  );
}
