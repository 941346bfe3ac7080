import type { ReactElement } from 'react';
import { gameDay } from '~/rules/common/time/time';
import type { JournalEntry } from '~/schema/rows';
import { VirtualList } from '~/ui/VirtualList';
import { EntryView, type Found } from './EntryView';
import styles from './Journal.module.css';
import { PAGE } from './search';

type Props = {
  entries: JournalEntry[];
  isWhole: boolean;
  found: Found | null;
  onWant: (count: number) => void;
  onEdit: (entry: JournalEntry) => void;
};

/** Entries under their game days. */
export function EntryList({ entries, isWhole, found, onWant, onEdit }: Props): ReactElement {
  const dayOf = (index: number): number | undefined => entries[index] && gameDay(entries[index].clock);
  return (
    <VirtualList
      items={entries}
      keyOf={(entry) => entry.serial}
      rowHeight={80}
      wholeUpTo={isWhole ? PAGE : 0}
      reveal={found ? entries.findIndex((entry) => entry.serial === found.serial) : undefined}
      onDrawn={(_, end) => onWant(end + PAGE / 2)}
    >
      {(entry, index) => (
        <div>
          {dayOf(index) !== dayOf(index - 1) && <h2 className={styles.day}>Day {dayOf(index)}</h2>}
          <EntryView entry={entry} found={entry.serial === found?.serial ? found : null} onEdit={onEdit} />
        </div>
      )}
    </VirtualList>
  );
}
