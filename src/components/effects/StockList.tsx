import type { ReactElement, ReactNode } from 'react';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import styles from './Effects.module.css';

type Entry = {
  name: string;
  does: string;
  /** What would come of picking it. */
  warning?: string;
  onPick: () => unknown;
  beside?: ReactNode;
};

/** Stock effects or traits, each picked in one tap. */
export const StockList = ({ entries }: { entries: Entry[] }): ReactElement => (
  <ul className={styles.stock}>
    {entries.map(({ name, does, warning, onPick, beside }) => (
      <li key={name}>
        <Button look="quiet" onClick={onPick}>
          <b>{name} </b>
          <small>{does} </small>
          {warning && <small style={tint('danger')}>{warning}</small>}
        </Button>
        {beside}
      </li>
    ))}
  </ul>
);
