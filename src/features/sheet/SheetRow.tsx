import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { Explain, type Explained } from '~/components/report/Explain';
import { nameOf } from '~/rules/character';
import { classes, tint } from '~/ui/classes';
import styles from './Rows.module.css';

/** A derived number at the end of a row. */
export type Figure = Explained & { caption: string; text: string };

export type RowData = {
  id: string;
  name: string;
  detail: string;
  /** What it costs, in the colour token `colour`. */
  tag: string;
  colour?: string;
  /** An empty list keeps the room for one, in line with the rows around it. */
  figures?: Figure[];
  /** Belongs to the row above. */
  nested?: boolean;
};

type Props = { row: RowData; onOpen: (id: string, row: RowData) => void };

/** Compared by value, so that a keystroke redraws only the rows whose words or sums it changes. */
export const SheetRow = memo(
  function SheetRow({ row, onOpen }: Props): ReactElement {
    return (
      <div className={classes(styles.row, row.nested && styles.nested)}>
        <button type="button" className={styles.open} onClick={() => onOpen(row.id, row)}>
          <span>
            <span className="unseen">Edit</span> <b>{nameOf(row)}</b> <small>{row.detail} </small>
          </span>
          <span style={tint(row.colour ?? 'muted')}>{row.tag}</span>
        </button>
        {row.figures?.map(({ caption, text, ...explained }) => (
          <Explain key={caption} className={styles.figure} {...explained}>
            <span className="unseen">{nameOf(row)} </span>
            <small>{caption} </small>
            <b>{text}</b>
          </Explain>
        ))}
        {row.figures?.length === 0 && <span className={styles.figure} />}
      </div>
    );
  },
  (a, b) => a.onOpen === b.onOpen && isEqual(a.row, b.row),
);
