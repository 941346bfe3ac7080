import { lowerFirst } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import type { JournalEntry } from '~/schema/rows';
import { useRecentEntries } from '~/store/hooks';
import { tint } from '~/ui/classes';
import { Overline } from '~/ui/Layout';
import { Changes, Events } from './ReportView';
import styles from './ReportView.module.css';
import { isResult, verdictOf } from './Result';

const SHOWN = 3;

const Line = memo(function Line({ entry, open }: { entry: JournalEntry; open: boolean }): ReactElement {
  const verdict = verdictOf(entry);
  return (
    <li data-entry>
      <p className={styles.line}>
        <span>
          <span style={!verdict && entry.tone === 'danger' ? tint('danger') : undefined}>
            {entry.title}
            {verdict && ':'}{' '}
          </span>
          {verdict && <b style={tint(entry.tone)}>{lowerFirst(verdict)} </b>}
        </span>
        <Changes changes={entry.changes} />
      </p>
      {open && <Events events={entry.events} clock={entry.clock} />}
    </li>
  );
});

/** The last few things done. The newest says what happened and when, unless Result is saying it. */
export const RecentEntries = memo(function RecentEntries({
  characterId,
}: {
  characterId: string;
}): ReactElement {
  const entries = useRecentEntries(characterId)
    .filter((entry) => !entry.undone)
    .slice(0, SHOWN);
  return (
    <>
      {entries.length > 0 && <Overline>Latest</Overline>}
      <ul className={styles.latest} aria-live="polite">
        {entries.map((entry, i) => (
          <Line key={entry.serial} entry={entry} open={i === 0 && !isResult(entry)} />
        ))}
      </ul>
    </>
  );
});
