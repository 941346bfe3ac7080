import type { ReactElement } from 'react';
import { Notice } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './Gestalt.module.css';

/** What stands in the way of the roll, and what its FP would do to anyone. */
export const Problems = ({
  problems,
  warnings,
}: {
  problems: string[];
  warnings: string[];
}): ReactElement | false =>
  problems.length + warnings.length > 0 && (
    <Notice
      tone={problems.length > 0 ? 'warning' : 'danger'}
      className={styles.problems}
      tabIndex={0}
      ref={scrollSign}
    >
      {[...problems, ...warnings].map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
    </Notice>
  );
