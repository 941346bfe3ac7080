// biome-ignore-all lint/suspicious/noArrayIndexKey: cells and boxes are known by their place.
import { Fragment, type ReactElement, type Ref } from 'react';
import styles from './Print.module.css';
import type { List, Paper, Table, Track } from './paper';

/** More boxes than this would fill the page, so the track becomes a line to write on. */
const MOST_BOXES = 150;

function TrackView({ track, ticked }: { track: Track; ticked: boolean }): ReactElement {
  const { label, hint, boxes } = track;
  const used = ticked ? track.used : 0;
  const drawn = boxes > MOST_BOXES ? 0 : boxes;
  return (
    <div className={styles.track} data-long={boxes > 15}>
      <p>
        <b>{label}</b> <small>{hint}</small>
      </p>
      <div className={drawn ? styles.boxes : styles.blank}>
        {Array.from({ length: drawn }, (_, i) => (
          <i key={i}>{i < used && '×'}</i>
        ))}
        {used > drawn && <b>{used}</b>}
      </div>
    </div>
  );
}

type TableProps = { table: Table; widths: number[]; described: boolean };

function TableView({ table, widths, described }: TableProps): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {table.head.map((title, i) => (
            <th key={i} style={{ width: widths[i] && `${widths[i]}%` }}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      {table.rows.map(({ id, cells, description }) => (
        <tbody key={id}>
          <tr>
            {cells.map((cell, i) => (
              <td key={i} data-column={table.head[i]}>
                {cell}
              </td>
            ))}
          </tr>
          {described && description && (
            <tr>
              <td colSpan={cells.length} className={styles.description}>
                {description}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

function ListView({ list: { title, rows } }: { list: List }): ReactElement {
  return (
    <section className={styles.list}>
      <h2>{title}</h2>
      <ul>
        {rows.map(({ key, name, figure, detail }) => (
          <li key={key}>
            <span>
              {name} <small>{detail}</small>
            </span>
            <b>{figure}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

type Props = {
  ref: Ref<HTMLElement>;
  name: string;
  headline: string;
  portrait: string | null;
  paper: Paper;
  notes: string;
  ticked: boolean;
  described: boolean;
};

export function PaperSheet({
  ref,
  name,
  headline,
  portrait,
  paper,
  notes,
  ticked,
  described,
}: Props): ReactElement {
  return (
    <article ref={ref} className={styles.paper} aria-label="Printed sheet">
      <div className={styles.title}>
        {portrait && <img src={portrait} alt="" />}
        <div>
          <p>{name}</p>
          {headline}
        </div>
      </div>
      {paper.stats.map((row, i) => (
        <dl key={i} className={styles.stats}>
          {row.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      ))}
      <div className={styles.tracks}>
        {paper.tracks.map((track) => (
          <TrackView key={track.label} track={track} ticked={ticked} />
        ))}
      </div>
      {paper.tables.map(
        (table, i) =>
          table.rows.length > 0 && (
            <TableView key={i} table={table} widths={paper.widths} described={described} />
          ),
      )}
      {paper.lists.map((list) => (
        <ListView key={list.title} list={list} />
      ))}
      <dl className={styles.reminders}>
        {[...paper.reminders, ['Notes', notes]]
          .filter(([, text]) => text)
          .map(([label, text]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
      </dl>
    </article>
  );
}
