import type { ReactElement, ReactNode } from 'react';
import styles from './ActionPanel.module.css';

type HeadProps = {
  title: string;
  /** The large figure, usually the odds, and the line under it. */
  figure: string;
  caption: string;
};

export const ActionHead = ({ title, figure, caption }: HeadProps): ReactElement => (
  <div className={styles.head}>
    <h2>{title}</h2>
    <strong>{figure}</strong>
    <p>{caption}</p>
  </div>
);

type Props = HeadProps & {
  /** Options, ledger and cost. Scrolls when there is no room. */
  children: ReactNode;
  /** Always in view above the buttons: warnings and the Result. */
  outcome: ReactNode;
  /** Usually a DiceInput and the Activate button. */
  footer: ReactNode;
};

/** What an action will cost and how likely it is, and then what came of it. Fills a Card or a Dialog. */
export function ActionPanel({ children, outcome, footer, ...head }: Props): ReactElement {
  return (
    <div className={styles.panel}>
      <ActionHead {...head} />
      <div className={styles.body}>{children}</div>
      <div className={styles.foot}>
        <div className={styles.outcome}>{outcome}</div>
        <div className={styles.footer}>{footer}</div>
      </div>
    </div>
  );
}

/** A roll beside the main one, with a box for real dice. */
export const SideRoll = ({ children, box }: { children: ReactNode; box?: ReactNode }): ReactElement => (
  <div className={styles.side}>
    <div>{children}</div>
    {box}
  </div>
);

export const Description = ({ text }: { text: string }): ReactElement | null =>
  text ? <p className={styles.description}>{text}</p> : null;
