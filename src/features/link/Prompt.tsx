import type { ReactElement, ReactNode } from 'react';
import styles from './Prompt.module.css';

type Props = {
  tone?: 'asks' | 'warns' | 'tells';
  actions?: ReactNode;
  below?: ReactNode;
  children: ReactNode;
};

/** One line of news from the linked table, with its buttons. It never covers the page. */
export const Prompt = ({ tone = 'asks', actions, below, children }: Props): ReactElement => (
  <div className={styles.prompt} data-tone={tone}>
    <div>{children}</div>
    {actions && <div className={styles.actions}>{actions}</div>}
    {below && <div className={styles.below}>{below}</div>}
  </div>
);
