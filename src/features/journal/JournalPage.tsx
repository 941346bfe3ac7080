import { type ReactElement, useCallback, useRef, useState } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import { type Filter, isFiltering, NO_FILTER } from '~/formats/journal/filter';
import { rulesOf } from '~/rules/systems';
import type { JournalEntry } from '~/schema/rows';
import { Button } from '~/ui/Button';
import { Card } from '~/ui/Layout';
import { Progress } from '~/ui/Progress';
import { useKeptState } from '~/ui/useKeptState';
import { EntryList } from './EntryList';
import type { Found } from './EntryView';
import { ExportDialog } from './ExportDialog';
import { Filters } from './Filters';
import styles from './Journal.module.css';
import { JournalPlot } from './JournalPlot';
import { draftOf, NoteDialog, type NoteDraft } from './NoteDialog';
import type { Listing } from './search';
import { useEntries } from './useEntries';

const NEWEST: Listing = { filter: NO_FILTER, beyond: null };

export function JournalPage(): ReactElement {
  const character = useOpenCharacter();
  const [listing, setListing] = useKeptState(`journal search ${character.id}`, NEWEST, 'evening');
  const [found, setFound] = useState<Found | null>(null);
  const [isExporting, setExporting] = useState(false);
  const [draft, setDraft, forgetDraft] = useKeptState<NoteDraft | null>(`note for ${character.id}`, null);
  const edit = useCallback((note: JournalEntry | null) => setDraft(draftOf(note)), [setDraft]);
  const { entries, searched = null, isWhole = false, want } = useEntries(character.id, listing);
  const listed = useRef(entries);
  listed.current = entries;

  const list = (filter: Filter): void => {
    setListing({ filter, beyond: null });
    setFound(null);
    scrollTo(0, 0);
  };
  // An entry that is not listed yet heads a new list, so that those above it need not be read.
  const find = useCallback(
    (serial: number): void => {
      setFound({ serial });
      if (!listed.current?.some((entry) => entry.serial === serial)) {
        setListing({ filter: NO_FILTER, beyond: serial + 1 });
      }
    },
    [setListing],
  );
  const writeNote = (): void => {
    list(NO_FILTER);
    edit(null);
  };

  return (
    <div className={styles.journal} data-filtered={isFiltering(listing.filter)}>
      <div className={styles.tools}>
        <Filters character={character} entries={entries ?? []} filter={listing.filter} onChange={list} />
        <Button look="primary" onClick={writeNote}>
          Write a note
        </Button>
        <Button onClick={() => setExporting(true)}>Copy or export</Button>
      </div>
      <JournalPlot
        characterId={character.id}
        plotted={rulesOf(character).hasPsi(character) ? character.system : 'body'}
        onFind={find}
      />
      <Card className={styles.entries} aria-label="Entries" aria-busy={!entries}>
        {listing.beyond !== null && <Button onClick={() => list(NO_FILTER)}>Back to the newest</Button>}
        {entries && (
          <EntryList entries={entries} found={found} isWhole={isWhole} onWant={want} onEdit={edit} />
        )}
        {searched !== null && <Progress label="Searching" done={searched} />}
        <p role="status" className="muted">
          {entries?.length === 0 &&
            searched === null &&
            (isFiltering(listing.filter)
              ? 'No entry matches.'
              : 'Every roll and change will be written here.')}
        </p>
      </Card>
      {isExporting && (
        <ExportDialog character={character} filter={listing.filter} onClose={() => setExporting(false)} />
      )}
      {draft && (
        <NoteDialog characterId={character.id} draft={draft} onChange={setDraft} onClose={forgetDraft} />
      )}
    </div>
  );
}
