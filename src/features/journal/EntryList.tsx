import { Fragment, memo, type ReactElement } from 'react';
import { gameDay } from '~/rules/common/time';
import type { JournalEntry } from '~/schema/rows';
import { NearScreen } from '~/ui/NearScreen';
import { EntryView, type Found } from './EntryView';
import styles from './Journal.module.css';
import { PAGE } from './useEntries';

type Props = { entries: JournalEntry[]; found: Found | null; onEdit: (entry: JournalEntry) => void };

/** `dayAbove` is the game day of the entry before these. */
type RunProps = Props & { dayAbove: number | undefined };

const sameRun = (a: RunProps, b: RunProps): boolean =>
  a.found === b.found &&
  a.dayAbove === b.dayAbove &&
  a.entries.length === b.entries.length &&
  a.entries.every((entry, i) => entry === b.entries[i]);

const Run = memo(function Run({ entries, dayAbove, found, onEdit }: RunProps): ReactElement {
  const days = entries.map((entry) => gameDay(entry.clock));
  return (
    <NearScreen keep={found !== null}>
      {entries.map((entry, i) => (
        <Fragment key={entry.serial}>
          {days[i] !== (days[i - 1] ?? dayAbove) && <h2 className={styles.day}>Day {days[i]}</h2>}
          <EntryView entry={entry} found={entry.serial === found?.serial ? found : null} onEdit={onEdit} />
        </Fragment>
      ))}
    </NearScreen>
  );
}, sameRun);

/** Entries under their game days. */
export const EntryList = memo(function EntryList({ entries, found, onEdit }: Props): ReactElement[] {
  return Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, i) => {
    const run = entries.slice(i * PAGE, (i + 1) * PAGE);
    const above = entries[i * PAGE - 1];
    return (
      <Run
        // biome-ignore lint/suspicious/noArrayIndexKey: a run is a place in the list, and keeps its height.
        key={i}
        entries={run}
        dayAbove={above && gameDay(above.clock)}
        found={run.some((entry) => entry.serial === found?.serial) ? found : null}
        onEdit={onEdit}
      />
    );
  });
});
