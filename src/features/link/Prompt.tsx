import type { ReactElement, ReactNode } from 'react';
import styles from './Prompt.module.css';

type Props = { tone?: 'asks' | 'warns' | 'tells'; actions?: ReactNode; children: ReactNode };

/** One line of news from the linked table, with its buttons. It never covers the page. */
export const Prompt = ({ tone = 'asks', actions, children }: Props): ReactElement => (
  <div className={styles.prompt} data-tone={tone}>
    <div>{children}</div>
    {actions && <div className={styles.actions}>{actions}</div>}
  </div>
);
