import { Link } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Sum } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { buttonClass } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import { Ledger } from './Ledger';
import styles from './Ledger.module.css';

export type Explained = {
  title: string;
  sum: Sum;
  /** Related numbers, each with its sum beneath the first. */
  more?: { label: string; sum: Sum }[];
  /** See Ledger. */
  base?: boolean;
  /** The anchor of the rule behind it in the rules reference. */
  topic: string;
};

type Props = Explained & { className?: string; children?: ReactNode };

/** A number that shows its sum, and the rule behind it, on a tap. */
export function Explain({ className, children, ...explained }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const total = figure(explained.sum.total);
  return (
    <>
      <button type="button" className={classes(styles.explain, className)} onClick={() => setOpen(true)}>
        <span className={styles.spoken}>{children ? 'Explain' : `Explain ${explained.title}`}</span>{' '}
        {children ?? total}
      </button>
      {open && <Explanation {...explained} onClose={() => setOpen(false)} />}
    </>
  );
}

function Explanation({
  title,
  sum,
  more = [],
  base,
  topic,
  onClose,
}: Explained & { onClose: () => void }): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <Ledger parts={sum.parts} base={base} total={[title, figure(sum.total)]} />
      {more.map((other) => (
        <Ledger
          key={other.label}
          parts={other.sum.parts}
          base={base}
          total={[other.label, figure(other.sum.total)]}
        />
      ))}
      <Link to="/rules" search={{ topic }} className={buttonClass()}>
        Read the rule
      </Link>
    </Dialog>
  );
}
