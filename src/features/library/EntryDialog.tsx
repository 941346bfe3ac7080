import { isEqual } from 'es-toolkit';
import type { ReactElement } from 'react';
import { rowOptions } from '~/components/editors/editor';
import { Fields } from '~/components/editors/fields';
import { KIND_NAMES, KINDS } from '~/components/library/words';
import { headingOf } from '~/formats/packs/pack';
import { isBuiltIn, type Shelf } from '~/formats/packs/shelf';
import type { LibraryEntry } from '~/schema/library';
import { deleteEntry, packChoices, saveEntry } from '~/store/actions/library';
import { Select } from '~/ui/Field';
import { blankItem } from './blank-item';
import { DefinitionEditor } from './DefinitionEditor';
import { DraftDialog } from './DraftDialog';
import type { Draft } from './useDraft';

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

type Props = { draft: Draft<LibraryEntry>; shelf: Shelf };

/** Saved as a whole and not as it is typed, since characters are offered every saved change. */
export function EntryDialog({ draft, shelf }: Props): ReactElement {
  const { row: entry, isNew, change } = draft;
  const packs = packChoices(shelf.packs.filter(({ id }) => !isBuiltIn(id)));
  const isBlank =
    isNew && entry.kind !== 'foe' && isEqual(entry.definition, blankItem(entry.kind).definition);
  return (
    <DraftDialog
      title={`${isNew ? 'New' : 'Edit'} ${entry.kind}`}
      draft={draft}
      isBlank={isBlank}
      lacks={lackOf(entry)}
      save={['Save', () => saveEntry(completed(entry), draft.editing.base)]}
      remove={['Delete', () => deleteEntry(entry)]}
    >
      <Fields>
        <Select
          label="Pack"
          value={entry.packId}
          options={rowOptions(packs)}
          onChange={(packId) => change({ ...entry, packId })}
        />
        {isNew && entry.kind !== 'foe' && (
          <Select
            label="Kind of entry"
            value={entry.kind}
            options={KINDS.filter((kind) => kind !== 'foe').map((kind) => [kind, KIND_NAMES[kind][0]])}
            onChange={(kind) => change({ ...entry, ...blankItem(kind, entry.definition.name) })}
          />
        )}
      </Fields>
      <DefinitionEditor item={entry} onChange={change} />
    </DraftDialog>
  );
}
