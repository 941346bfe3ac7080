import type { ReactElement } from 'react';
import { classes } from '~/ui/classes';
import { useAfterPaint } from '~/ui/useAfterPaint';
import styles from './Rows.module.css';
import { type RowData, SheetRow } from './SheetRow';

/** A screenful. The rest of a longer list follows the sheet's first frame. */
const FIRST_ROWS = 12;

type Props = { rows: RowData[]; onOpen: (id: string, row: RowData) => void; inColumns?: boolean };

export function SheetRows({ rows, onOpen, inColumns }: Props): ReactElement | null {
  const isWhole = useAfterPaint(true, rows.length <= FIRST_ROWS);
  if (rows.length === 0) return null;
  return (
    <ul className={classes(styles.rows, inColumns && styles.columns)}>
      {(isWhole ? rows : rows.slice(0, FIRST_ROWS)).map((row) => (
        // A skill and a technique may share an id.
        <SheetRow key={`${row.nested} ${row.id}`} row={row} onOpen={onOpen} />
      ))}
    </ul>
  );
}
