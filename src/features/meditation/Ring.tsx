import type { ReactElement, ReactNode } from 'react';
import { MINUTE } from '~/rules/common/time/time';
import { BLOCK_MINUTES } from '~/rules/d20/schema';
import { countedMinutes } from '~/rules/d20/time/meditation';
import styles from './Meditation.module.css';

/** Past this many blocks, the gaps between them would hide the ring. */
const MOST_BLOCKS = 96;

type Props = { length: number; sat: number; children: ReactNode };

/** A sitting as a ring of 15-minute blocks. What has been sat stays faint until it counts. */
export function Ring({ length, sat, children }: Props): ReactElement {
  const block = (BLOCK_MINUTES * MINUTE) / length;
  const gap = Math.min(0.008, block / 4);
  const circle = (className: string | undefined, dashes?: string): ReactElement => (
    <circle cx="100" cy="100" r="90" pathLength={1} className={className} strokeDasharray={dashes} />
  );
  return (
    <div className={styles.ring}>
      <svg viewBox="0 0 200 200" aria-hidden="true">
        {circle(styles.track)}
        {circle(countedMinutes(sat) > 0 ? styles.counted : styles.uncounted, `${sat / length} 1`)}
        {block * MOST_BLOCKS >= 1 && circle(styles.gaps, `${gap / 2} ${block - gap} ${gap / 2} 0`)}
      </svg>
      <div className={styles.middle}>{children}</div>
    </div>
  );
}
