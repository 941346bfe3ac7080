import { type ReactElement, useCallback, useRef, useState } from 'react';
import { useOpenCharacter } from '~/components/open-character';
import { type Filter, isFiltering, NO_FILTER } from '~/formats/journal/filter';
import type { JournalEntry } from '~/schema/rows';
import { Button } from '~/ui/Button';
import { Card } from '~/ui/Layout';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import { Progress } from '~/ui/Progress';
import { EntryList } from './EntryList';
import type { Found } from './EntryView';
import { ExportDialog } from './ExportDialog';
import { Filters } from './Filters';
import styles from './Journal.module.css';
import { JournalPlot } from './JournalPlot';
import { NoteDialog } from './NoteDialog';
import { type Listing, useEntries } from './useEntries';

const NEWEST: Listing = { filter: NO_FILTER, beyond: null };

export function JournalPage(): ReactElement {
  const character = useOpenCharacter();
  const [listing, setListing] = useState(NEWEST);
  const [found, setFound] = useState<Found | null>(null);
  const [open, setOpen] = useState<'new note' | 'export' | JournalEntry | null>(null);
  const { entries, progress, more } = useEntries(character.id, listing);
  const listed = useRef(entries);
  listed.current = entries;

  const list = (filter: Filter): void => {
    setListing({ filter, beyond: null });
    setFound(null);
    scrollTo(0, 0);
  };
  // An entry that is not listed yet heads a new list, so that those above it need not be read.
  const find = useCallback((serial: number): void => {
    setFound({ serial });
    if (!listed.current?.some((entry) => entry.serial === serial)) {
      setListing({ filter: NO_FILTER, beyond: serial + 1 });
    }
  }, []);
  const close = (): void => setOpen(null);
  const writeNote = (): void => {
    list(NO_FILTER);
    setOpen('new note');
  };

  return (
    <div className={styles.journal}>
      <JournalPlot characterId={character.id} system={character.system} waiting={!entries} onFind={find} />
      <div className={styles.tools}>
        <Filters character={character} entries={entries ?? []} filter={listing.filter} onChange={list} />
        <Button look="primary" onClick={writeNote}>
          Write a note
        </Button>
        <Button onClick={() => setOpen('export')}>Copy or export</Button>
      </div>
      <Card className={styles.entries} aria-label="Entries" aria-busy={!entries}>
        {listing.beyond !== null && <Button onClick={() => list(NO_FILTER)}>Back to the newest</Button>}
        {entries && <EntryList entries={entries} found={found} onEdit={setOpen} />}
        {progress !== null && <Progress label="Searching" done={progress} />}
        {more && <MoreOnScroll shown={entries?.length ?? 0} onMore={more} />}
        <p role="status" className="muted">
          {entries?.length === 0 &&
            progress === null &&
            (isFiltering(listing.filter)
              ? 'No entry matches.'
              : 'Every roll and change will be written here.')}
        </p>
      </Card>
      {open === 'export' && <ExportDialog character={character} filter={listing.filter} onClose={close} />}
      {open && open !== 'export' && (
        <NoteDialog character={character} note={open === 'new note' ? null : open} onClose={close} />
      )}
    </div>
  );
}
