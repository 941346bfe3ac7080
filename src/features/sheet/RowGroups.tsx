import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Bound } from '~/components/editors/editor';
import { Emblem, emblemOf } from '~/components/identity/Emblem';
import { LIMITS } from '~/rules/common/data/limits';
import { tint } from '~/ui/classes';
import { Stepper } from '~/ui/Stepper';
import { VirtualList } from '~/ui/VirtualList';
import styles from './Rows.module.css';
import { type RowData, SheetRow } from './SheetRow';

type HeadProps = Bound<number> & {
  name: string;
  detail: string;
  /** What its stepper counts: "Ranks". */
  counts: string;
  onOpen: () => void;
};

function GroupHead({ name, detail, counts, onOpen, ...bound }: HeadProps): ReactElement {
  return (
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
  );
}

/** `foot` goes under the group's rows. */
type Group<Row> = { id: string; head: HeadProps; rows: readonly Row[]; foot?: ReactNode };

type Props<Row> = {
  groups: Group<Row>[];
  describe: (row: Row) => RowData;
  onOpenRow: (id: string) => void;
};

/** Disciplines and their powers, or GURPS powers and their abilities. They make one list, so that a long one draws only what is near the screen. */
export function RowGroups<Row extends { id: string }>({
  groups,
  describe,
  onOpenRow,
}: Props<Row>): ReactElement {
  const lines = groups.flatMap(({ id, head, rows, foot }) => [
    { key: `head ${id}`, draw: (): ReactNode => <GroupHead {...head} /> },
    ...rows.map((row) => ({ key: row.id, draw: () => <SheetRow row={describe(row)} onOpen={onOpenRow} /> })),
    ...(foot ? [{ key: `foot ${id}`, draw: () => foot }] : []),
  ]);
  return (
    <VirtualList items={lines} keyOf={({ key }) => key} rowHeight={56} className={styles.rows}>
      {({ draw }) => draw()}
    </VirtualList>
  );
}
