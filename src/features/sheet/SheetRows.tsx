import type { ReactElement } from 'react';
import { classes } from '~/ui/classes';
import styles from './Rows.module.css';
import { type RowData, SheetRow } from './SheetRow';

type Props = { rows: RowData[]; onOpen: (id: string, row: RowData) => void; inColumns?: boolean };

export function SheetRows({ rows, onOpen, inColumns }: Props): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <ul className={classes(styles.rows, inColumns && styles.columns)}>
      {rows.map((row) => (
        // A skill and a technique may share an id.
        <SheetRow key={`${row.nested} ${row.id}`} row={row} onOpen={onOpen} />
      ))}
    </ul>
  );
}
