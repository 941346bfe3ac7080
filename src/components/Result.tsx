import { Fragment, type ReactElement } from 'react';
import type { JournalEntry } from '~/schema/rows';
import { useRecentEntries } from '~/store/hooks';
import { Changes, Events, RollView } from './ReportView';
import styles from './ReportView.module.css';

export const isResult = (entry: JournalEntry): boolean => entry.kind === 'power' || entry.rolls.length > 0;

/** The character's newest entry that stands, if it tells of a power or a roll. So undo and reload agree with it. */
export function useResult(characterId: string): JournalEntry | undefined {
  const newest = useRecentEntries(characterId).find((entry) => !entry.undone);
  return newest && isResult(newest) ? newest : undefined;
}

type Props = { characterId: string; shows?: (entry: JournalEntry) => boolean };

/** The page's one `status`. It is there while empty, so that screen readers announce what arrives. */
export function Result({ characterId, shows }: Props): ReactElement {
  const result = useResult(characterId);
  const entry = result && (shows?.(result) ?? true) ? result : undefined;
  return (
    // A long result scrolls, so the keyboard must be able to reach it.
    <div role="status" className={styles.result} tabIndex={entry && 0}>
      {entry && (
        <Fragment key={entry.serial}>
          {entry.rolls.length === 0 && (
            <p className={styles.line}>
              <b>{entry.title} </b>
              <Changes changes={entry.changes} />
            </p>
          )}
          {entry.rolls.map((roll, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a report never changes.
            <RollView key={i} roll={roll} />
          ))}
          <Events events={entry.events} clock={entry.clock} timed={false} />
        </Fragment>
      )}
    </div>
  );
}
