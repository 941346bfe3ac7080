import { type ReactElement, useState } from 'react';
import type { Line, Said } from '~/formats/lines/line';
import { nameOf } from '~/rules/character';
import type { NamedRow } from '~/rules/common/data/names';
import { withChanges } from '~/rules/common/data/rows';
import { hasWords, searchWords } from '~/rules/common/data/search';
import { counted, nameKey, sameName } from '~/rules/common/words';
import { newId } from '~/store/engine/random';
import { Button } from '~/ui/Button';
import { Switch } from '~/ui/Field';
import { Row as Chips } from '~/ui/Layout';
import { AddByName } from './AddByName';
import styles from './Rows.module.css';
import type { RowData } from './SheetRow';

/** How a list's rows are made from what is typed. */
export type Adding<Row> = {
  /** "skill". */
  noun: string;
  /** Names to offer, each a single tap. */
  usualNames?: readonly string[];
  /** A line that `read` understands. */
  example: string;
  read: (text: string) => Line<Row>;
  blank: (row: Said<Row> & { id: string }) => Row;
  /** A row that is typed again is brought up to date, where otherwise there would be two. */
  updates?: boolean;
  describe: (row: Row) => RowData;
};

type Props<Row> = Adding<Row> & {
  rows: readonly Row[];
  /** Changes the stored list as one step, and resolves to something once that is saved. */
  onAdd: (title: string, change: (rows: readonly Row[]) => Row[]) => Promise<unknown>;
  onOpen: (id: string) => void;
};

type Planned<Row> = { row: Row; remark?: string };

/** Adds one row by its name and opens it, or as many as a typed or pasted line holds. */
export function AddRows<Row extends NamedRow>({
  rows,
  read,
  blank,
  updates,
  usualNames = [],
  describe,
  onAdd,
  onOpen,
  ...asking
}: Props<Row>): ReactElement {
  const [isOneName, setOneName] = useState(false);

  function plan(text: string, known: readonly Row[]): Planned<Row>[] {
    const line: Line<Row> = isOneName ? { rows: [], unread: [text] } : read(text);
    const byName = new Map(updates ? known.map((row) => [nameKey(row.name), row]) : []);
    const planned = (said: Said<Row>, remark?: string): Planned<Row> => {
      const old = byName.get(nameKey(said.name));
      const row = withChanges(old ?? blank({ ...said, id: newId() }), said as Partial<Row>);
      return { row, remark: old ? 'Updates the one on the sheet' : remark };
    };
    // What was not understood is never dropped.
    const kept = (name: string): Planned<Row> =>
      planned(
        { name } as Said<Row>,
        !isOneName && /\d/.test(name) ? 'Not understood, so kept as a name' : undefined,
      );
    const doubt = ({ name }: Said<Row>): string | undefined =>
      line.uncounted?.includes(name) ? 'Only a note, until you add its changes' : undefined;
    return [...line.rows.map((said) => planned(said, doubt(said))), ...line.unread.map(kept)];
  }

  const isJustName = ([first, second]: Planned<Row>[], text: string): boolean =>
    !!first && !second && sameName(first.row.name, text);

  async function add(text: string): Promise<boolean> {
    const expected = plan(text, rows);
    let opened: string | undefined;
    const what = expected.length === 1 ? expected[0]?.row.name : counted(expected.length, asking.noun);
    const saved = await onAdd(`Add ${what}`, (stored) => {
      const planned = plan(text, stored);
      opened = isJustName(planned, text) ? planned[0]?.row.id : undefined;
      return [...new Map([...stored, ...planned.map(({ row }) => row)].map((row) => [row.id, row])).values()];
    });
    if (saved) setOneName(false);
    if (saved && opened) onOpen(opened);
    return !!saved;
  }

  function preview(text: string, submit: (name: string) => unknown): { count: number; shown: ReactElement } {
    const planned = plan(text, rows);
    const isPlain = isJustName(planned, text) && !planned[0]?.remark;
    const words = searchWords(text);
    const offered = usualNames.filter(
      (name) => hasWords(name, words) && !rows.some((row) => sameName(row.name, name)),
    );
    const shown = (
      <>
        {offered.length > 0 && (
          <Chips compact role="group" aria-label="Usual names">
            {offered.map((name) => (
              <Button key={name} onClick={() => submit(name)}>
                {name}
              </Button>
            ))}
          </Chips>
        )}
        {text !== '' && !isPlain && <Preview planned={planned} describe={describe} />}
        {text !== '' && (isOneName || !isJustName(planned, text)) && (
          <Switch label="It is all one name" on={isOneName} onChange={setOneName} />
        )}
      </>
    );
    return { count: planned.length, shown };
  }

  return <AddByName {...asking} add={add} preview={preview} />;
}

function Preview<Row>({
  planned,
  describe,
}: { planned: Planned<Row>[] } & Pick<Adding<Row>, 'describe'>): ReactElement {
  return (
    <ul className={styles.preview} aria-label="What will be added">
      {planned.map(({ row, remark }, i) => {
        const { detail, tag, figures = [], ...named } = describe(row);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: the rows get new ids at every keystroke.
          <li key={i}>
            <span>
              <b>{nameOf(named)}</b> <small>{detail}</small> {remark && <em>{remark}</em>}
            </span>
            <span className="muted">{figures.length > 0 && tag}</span>
            <b>{figures[0]?.text ?? tag}</b>
          </li>
        );
      })}
    </ul>
  );
}
