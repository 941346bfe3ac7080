import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { Bar, type Scale } from '~/ui/Gauge';
import { Notice } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './ActionPanel.module.css';

type HeadProps = {
  title: string;
  /** The large figure, usually the odds, and the line under it. */
  figure?: string;
  caption?: string;
  /** Before the title: an emblem, or a favourite's star. */
  mark?: ReactNode;
};

export const ActionHead = ({ title, figure = '', caption, mark }: HeadProps): ReactElement => (
  <div className={styles.head}>
    {mark}
    <h2>{title}</h2>
    <strong data-odds={figure.endsWith('%')}>{figure}</strong>
    <p>{caption}</p>
  </div>
);

type Props = HeadProps & {
  /** Why it cannot be done now. It gives way to a result, such as that of the action which made it so. */
  refusal?: string | null;
  /** Options, ledger and cost. Scrolls when there is no room. */
  children: ReactNode;
  /** Always in view above the buttons: warnings and the Result. */
  outcome?: ReactNode;
  /** An ActionForm. */
  footer?: ReactNode;
};

/** What an action will cost and how likely it is, and then what came of it. Fills a Card or a Dialog. */
export function ActionPanel({ refusal, children, outcome, footer, ...head }: Props): ReactElement {
  // Once the player turns to the next action, the last result makes room for it.
  const [isChoosing, setChoosing] = useState(false);
  const choose = (): void => setChoosing(true);
  const endChoosing = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('[type=submit]')) setChoosing(false);
  };
  return (
    <div className={styles.panel} data-choosing={isChoosing}>
      <ActionHead {...head} />
      <div
        ref={scrollSign}
        className={styles.body}
        onClickCapture={choose}
        onTouchMove={choose}
        onWheel={choose}
      >
        {refusal && <Notice tone="info">{refusal}</Notice>}
        {children}
      </div>
      <div className={styles.foot} onClickCapture={endChoosing}>
        <div className={styles.outcome}>{outcome}</div>
        {footer}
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

/** Steppers side by side. Give them the layout `stacked`. */
export const Pair = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.pair}>{children}</div>
);

/** A Bar with the cost ghosted on, for wherever the gauge is out of sight. */
export const CostBar = (scale: Scale): ReactElement => (
  <div className={styles.costBar}>
    <Bar {...scale} />
  </div>
);
