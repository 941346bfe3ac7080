import type { ReactElement } from 'react';
import styles from './Progress.module.css';

/** `done` runs from 0 to 1. Without it, the bar only shows that work goes on. */
export function Progress({ label, done }: { label: string; done?: number }): ReactElement {
  return (
    <label className={styles.progress}>
      {label}
      <progress value={done} />
    </label>
  );
}
