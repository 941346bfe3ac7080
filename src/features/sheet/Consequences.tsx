import type { ReactElement } from 'react';
import { useRecentEntries } from '~/store/hooks';
import { Notice } from '~/ui/Layout';
import styles from './Sheet.module.css';

/** What the last edit did in play, such as ending a held power. It goes at the next action, or on Undo. */
export function Consequences({ characterId }: { characterId: string }): ReactElement | null {
  const [entry] = useRecentEntries(characterId);
  if (entry?.kind !== 'sheet' || entry.events.length === 0) return null;
  return (
    <Notice
      role="status"
      tone={entry.tone === 'danger' ? 'danger' : 'warning'}
      className={styles.consequences}
    >
      <p>
        <b>{entry.title}:</b> {entry.events.map(({ text }) => text).join(' ')}{' '}
      </p>
    </Notice>
  );
}
