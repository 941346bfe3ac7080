import type { ReactElement } from 'react';
import styles from './Rows.module.css';
import { type RowData, SheetRow } from './SheetRow';

type Props = { rows: RowData[]; onOpen: (id: string, row: RowData) => void };

export function SheetRows({ rows, onOpen }: Props): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <div className={styles.rows}>
      {rows.map((row) => (
        // A skill and a technique may share an id.
        <SheetRow key={`${row.nested} ${row.id}`} row={row} onOpen={onOpen} />
      ))}
    </div>
  );
}
