import { type ReactElement, useMemo, useState } from 'react';
import { CharacterSelect } from '~/components/identity/CharacterSelect';
import { ImportFiles } from '~/components/import/ImportFiles';
import { openImport } from '~/components/import/request';
import { Entries } from '~/components/library/Entries';
import { Page, PageHead } from '~/components/page/Page';
import { packNamed } from '~/formats/packs/pack';
import { isBuiltIn } from '~/formats/packs/shelf';
import { templateCsv } from '~/formats/powers/write-table';
import { lastCharacter } from '~/platform/last-character';
import type { LibraryEntry, Pack } from '~/schema/library';
import { newEntry, useShelf } from '~/store/actions/library';
import { newId } from '~/store/engine/random';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import { Card } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { blankItem } from './blank-item';
import { EntryDialog } from './EntryDialog';
import styles from './Library.module.css';
import { PackDialog } from './PackDialog';
import { downloadCsv, PackHead } from './PackHead';
import { PackList } from './PackList';
import { useDraft } from './useDraft';

const PASTE_BOX = {
  title: 'Paste powers',
  label: 'Powers',
  hint: 'Paste a whole discipline page, or cells from a spreadsheet with their header row.\n\nFar Call\nTelepathy 3, Drain 2, Maintained, Range Unlimited\nYou call a friend.',
};

const USUAL_KIND = { d20: 'power', gurps: 'ability' } as const;

export function LibraryPage(): ReactElement {
  const shelf = useShelf();
  const [packId, setPackId] = useKeptState<string | null>('library pack', null);
  const [characterId, setCharacterId] = useState(() => lastCharacter()?.id ?? null);
  const [packDraft, editPack] = useDraft<Pack>('library pack draft', (id) =>
    shelf.packs.find((one) => one.id === id),
  );
  const [entryDraft, editEntry] = useDraft<LibraryEntry>('library entry draft', (id) => shelf.byId.get(id));

  const stored = useStoredCharacter(characterId);
  const character = isCharacter(stored) && stored.binnedAt === null ? stored : null;
  const pack = shelf.packs.find(({ id }) => id === packId);
  const entries = useMemo(
    () => (pack ? shelf.entries.filter((entry) => entry.packId === pack.id) : shelf.entries),
    [shelf, pack],
  );
  const onEdit = (entry: LibraryEntry): void =>
    isBuiltIn(entry.packId) ? editEntry(newEntry(entry), false) : editEntry(entry);
  const blank = (): LibraryEntry =>
    newEntry(
      blankItem(USUAL_KIND[character?.system ?? 'd20']),
      pack && !isBuiltIn(pack.id) ? pack.id : undefined,
    );

  const actions = (
    <>
      <Button look="primary" onClick={() => openImport({ box: PASTE_BOX })}>
        Paste powers
      </Button>
      <ImportFiles label="Import packs" />
      <Button onClick={() => editEntry(blank())}>New entry</Button>
      <Button onClick={() => editPack({ ...packNamed(''), id: newId() })}>New pack</Button>
      <Button look="quiet" onClick={() => downloadCsv('Powers template', templateCsv())}>
        CSV template
      </Button>
    </>
  );
  return (
    <Page
      head={
        <PageHead title="Library" subtitle="Powers, abilities and foes, ready to use" actions={actions} />
      }
    >
      <div className={styles.library}>
        <div className={styles.side}>
          <Card>
            <CharacterSelect
              label="Add to"
              none="Nobody yet"
              value={character?.id ?? null}
              onChange={setCharacterId}
            />
          </Card>
          <PackList shelf={shelf} chosen={pack?.id ?? null} onChoose={setPackId} />
        </div>
        <Card aria-label="Entries">
          {pack && <PackHead pack={pack} entries={entries} onEdit={() => editPack(pack)} />}
          {entries.length > 0 ? (
            <Entries shelf={shelf} entries={entries} character={character} onEdit={onEdit} />
          ) : (
            <p className="muted">
              This pack is empty. Make a new entry, or paste powers and give this pack’s name.
            </p>
          )}
        </Card>
      </div>
      {packDraft && <PackDialog draft={packDraft} shelf={shelf} onSaved={setPackId} />}
      {entryDraft && <EntryDialog draft={entryDraft} shelf={shelf} />}
    </Page>
  );
}
