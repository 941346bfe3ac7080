import { lowerFirst } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import type { EventKind } from '~/rules/common/events';
import { figure } from '~/rules/common/words';
import type { JournalEntry } from '~/schema/rows';
import { useRecentEntries } from '~/store/hooks';
import { tint } from '~/ui/classes';
import { Overline } from '~/ui/Layout';
import { Changes, Events } from './ReportView';
import styles from './ReportView.module.css';
import { isResult, verdictOf } from './Result';

const SHOWN = 3;

/** The title and the changes beside it have said all that such an event would. */
const SAID_ALREADY: EventKind[] = ['damaged', 'healed', 'effectBegan'];

const hasMoreToSay = (entry: JournalEntry): boolean =>
  !isResult(entry) && entry.events.some(({ kind }) => !SAID_ALREADY.includes(kind));

/** "Parried" and "Dodge failed" need no title before them. */
const namesAction = (verdict: string, title: string): boolean =>
  title.length > 4 && verdict.startsWith(title.slice(0, -1));

const Line = memo(function Line({ entry, open }: { entry: JournalEntry; open: boolean }): ReactElement {
  const verdict = verdictOf(entry);
  const ac = entry.offer?.hitsAc === undefined ? undefined : entry.offer.judged;
  return (
    <li data-entry>
      <p className={styles.line}>
        {verdict && namesAction(verdict, entry.title) ? (
          <b style={tint(entry.tone)}>{`${verdict} `}</b>
        ) : (
          <span style={!verdict && entry.tone === 'danger' ? tint('danger') : undefined}>
            {`${entry.title}${verdict ? ':' : ''} `}
            {verdict && <b style={tint(entry.tone)}>{`${lowerFirst(verdict)} `}</b>}
            {/* The panel may since have judged the same dice against someone else. */}
            {ac !== undefined && <span className="muted">against AC {figure(ac)} </span>}
          </span>
        )}
        <Changes changes={entry.changes} />
      </p>
      {open && <Events events={entry.events} clock={entry.clock} />}
    </li>
  );
});

const HEADING = <Overline>Latest</Overline>;

/** The last few things done. The newest says what happened and when, unless Result is saying it. */
export const RecentEntries = memo(function RecentEntries({
  characterId,
}: {
  characterId: string;
}): ReactElement {
  const entries = useRecentEntries(characterId).slice(0, SHOWN);
  return (
    <>
      {HEADING}
      <ul className={styles.latest} aria-live="polite">
        {entries.map((entry, i) => (
          <Line key={entry.serial} entry={entry} open={i === 0 && hasMoreToSay(entry)} />
        ))}
      </ul>
    </>
  );
});
