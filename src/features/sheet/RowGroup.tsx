import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Bound } from '~/components/editors/editor';
import { Emblem, emblemOf } from '~/components/identity/Emblem';
import { LIMITS } from '~/rules/common/data/limits';
import { tint } from '~/ui/classes';
import { Stepper } from '~/ui/Stepper';
import styles from './Rows.module.css';
import type { RowData } from './SheetRow';
import { SheetRows } from './SheetRows';

type Props = Bound<number> & {
  name: string;
  detail: string;
  /** What its stepper counts: "Ranks". */
  counts: string;
  rows: RowData[];
  onOpen: () => void;
  onOpenRow: (id: string) => void;
  children?: ReactNode;
};

/** A discipline and its powers, or a GURPS power and its abilities. */
export function RowGroup({
  name,
  detail,
  counts,
  rows,
  onOpen,
  onOpenRow,
  children,
  ...bound
}: Props): ReactElement {
  return (
    <div className={styles.group}>
      <div className={styles.groupHead}>
        <button type="button" className={styles.heading} onClick={onOpen}>
          <span className="unseen">Edit</span>{' '}
          <b style={tint(emblemOf(name).colour)}>
            <Emblem name={name} size={18} /> {name}{' '}
          </b>
          <small>
            {detail} <Pencil size={12} />
          </small>
        </button>
        <span className={styles.counts} aria-hidden="true">
          {counts}
        </span>
        <Stepper label={`${name} ${counts}`} layout="bare" max={LIMITS.score} {...bound} />
      </div>
      <SheetRows rows={rows} onOpen={onOpenRow} />
      {children}
    </div>
  );
}
