import { isEqual } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { rowOptions } from '~/components/editors/editor';
import { Fields } from '~/components/editors/fields';
import { KIND_NAMES, KINDS } from '~/components/library/words';
import { headingOf } from '~/formats/packs/pack';
import { isBuiltIn, type Shelf } from '~/formats/packs/shelf';
import type { LibraryEntry } from '~/schema/library';
import { deleteEntry, packChoices, saveEntry } from '~/store/library';
import { Select } from '~/ui/Field';
import { blankItem } from './blank-item';
import { DefinitionEditor } from './DefinitionEditor';
import { DraftDialog } from './DraftDialog';

function lackOf(entry: LibraryEntry): string | undefined {
  if (!entry.definition.name.trim()) return 'a name';
  if (headingOf(entry).trim()) return undefined;
  return entry.kind === 'power' ? 'a discipline' : 'a power';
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
  const isBlank = isNew && isEqual(draft.definition, blankItem(draft.kind).definition);
  return (
    <DraftDialog
      title={`${isNew ? 'New' : 'Edit'} ${draft.kind}`}
      changed={draft !== entry && !isBlank}
      lacks={lackOf(draft)}
      save={['Save', () => saveEntry(completed(draft))]}
      remove={isNew ? undefined : ['Delete', () => deleteEntry(entry)]}
      onClose={onClose}
    >
      <Fields>
        <Select
          label="Pack"
          value={draft.packId}
          options={rowOptions(packs)}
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
      </Fields>
      <DefinitionEditor item={draft} onChange={setDraft} />
    </DraftDialog>
  );
}
