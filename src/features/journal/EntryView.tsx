import { Pencil } from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import { Changes, Events, RollView } from '~/components/report/ReportView';
import { rollParts } from '~/rules/common/rolls/roll-words';
import { timeOfDay } from '~/rules/common/time/time';
import { isOwnEntry } from '~/rules/notes';
import type { JournalEntry } from '~/schema/rows';
import { IconButton } from '~/ui/Button';
import { tint } from '~/ui/classes';
import styles from './Journal.module.css';

/** An entry to mark. Each new one of these brings it into view, even if it names the same entry. */
export type Found = { serial: number };

type Props = { entry: JournalEntry; found: Found | null; onEdit: (entry: JournalEntry) => void };

export const EntryView = memo(function EntryView({ entry, found, onEdit }: Props): ReactElement {
  const { title, clock, undone, events, rolls } = entry;
  const own = isOwnEntry(entry);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (found) ref.current?.scrollIntoView({ block: 'center' });
  }, [found]);
  return (
    <article
      ref={ref}
      className={styles.entry}
      aria-current={found ? true : undefined}
      data-undone={undone || undefined}
    >
      <time>{timeOfDay(clock)} </time>
      <div className={styles.told}>
        <div className={styles.title}>
          <h3 style={entry.tone === 'danger' && !undone ? tint('danger') : undefined}>{title} </h3>
          {undone && <span className={styles.undone}>Undone </span>}
          <Changes changes={entry.changes} />
        </div>
        {rolls.map((roll, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a report never changes.
          <RollView key={i} roll={roll}>
            <span className={styles.parts}>{rollParts(roll)} </span>
          </RollView>
        ))}
        {own ? (
          <p className={styles.note}>{events[0]?.text}</p>
        ) : (
          <Events events={events} clock={clock} timed={events.some((event) => event.clock !== clock)} />
        )}
      </div>
      {own && !undone && (
        <IconButton label="Edit note" look="quiet" onClick={() => onEdit(entry)}>
          <Pencil size={18} />
        </IconButton>
      )}
    </article>
  );
});
