import { type ReactElement, useState } from 'react';
import type { Item, Kind, LibraryEntry } from '~/formats/library';
import { headingOf } from '~/formats/packs/pack';
import { isBuiltIn, type Shelf } from '~/formats/packs/shelf';
import { DefinitionEditor } from '~/panels/editors/DefinitionEditor';
import { KIND_NAMES, KINDS } from '~/panels/library/words';
import { definePower } from '~/rules/d20/power';
import { defineAbility } from '~/rules/gurps/ability';
import { deleteEntry, packChoices, saveEntry } from '~/store/library';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Select } from '~/ui/Field';
import { Grid } from '~/ui/Layout';

export function blankItem(kind: Kind, name = ''): Item {
  switch (kind) {
    case 'discipline':
      return { kind, definition: { name, keyAbility: 'int' } };
    case 'power':
      return { kind, definition: definePower({ name, discipline: 'Telepathy' }) };
    case 'ability':
      return { kind, definition: defineAbility({ name, power: 'Telepathy' }) };
    case 'skill':
      return { kind, definition: { name, power: 'Telepathy', attribute: 'iq', difficulty: 'hard' } };
    case 'technique':
      return {
        kind,
        definition: { name, skill: null, difficulty: 'hard', penalty: 4, universal: null, description: '' },
      };
  }
}

/** A skill that was left unnamed is called after its ability. */
function completed(entry: LibraryEntry): LibraryEntry {
  if (entry.kind !== 'ability') return entry;
  const { name, skill } = entry.definition;
  return {
    ...entry,
    definition: { ...entry.definition, skill: skill && { ...skill, name: skill.name.trim() || name } },
  };
}

type Props = { entry: LibraryEntry; shelf: Shelf; onClose: () => void };

/** Saved as a whole and not as it is typed, since characters are offered every saved change. */
export function EntryDialog({ entry, shelf, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(entry);
  const [isNew] = useState(!shelf.byId.has(entry.id));
  const packs = packChoices(shelf.packs.filter(({ id }) => !isBuiltIn(id)));

  async function save(): Promise<void> {
    if (!draft.definition.name.trim()) showAlert('Give it a name.');
    else if (!headingOf(draft).trim())
      showAlert(`Say which ${draft.kind === 'power' ? 'discipline' : 'power'} it belongs to.`);
    else if (await saveEntry(completed(draft))) onClose();
  }
  /** Closing keeps what was typed, as everywhere else in the app. Only Cancel throws it away. */
  async function leave(): Promise<void> {
    if (draft !== entry && draft.definition.name.trim() && headingOf(draft).trim())
      await saveEntry(completed(draft));
    onClose();
  }

  const footer = (
    <>
      {!isNew && (
        <Button look="danger" onClick={async () => (await deleteEntry(entry)) && onClose()}>
          Delete
        </Button>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" onClick={save}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={`${isNew ? 'New' : 'Edit'} ${draft.kind}`} wide onClose={leave} footer={footer}>
      <Grid min={300}>
        <Select
          label="Pack"
          value={draft.packId}
          options={packs.map(({ id, name }) => [id, name])}
          onChange={(packId) => setDraft({ ...draft, packId })}
        />
        {isNew && (
          <Select
            label="Kind of entry"
            value={draft.kind}
            options={KINDS.map((kind) => [kind, KIND_NAMES[kind][0]])}
            onChange={(kind) => setDraft({ ...draft, ...blankItem(kind, draft.definition.name) })}
          />
        )}
      </Grid>
      <DefinitionEditor item={draft} onChange={setDraft} />
    </Dialog>
  );
}
