import type { ReactElement, ReactNode } from 'react';
import type { EditorProps } from '~/components/editors/editor';
import type { NamedRow } from '~/rules/common/data/names';
import { without } from '~/rules/common/data/rows';
import { searchByName } from '~/rules/common/data/search';
import { classes } from '~/ui/classes';
import { SearchField } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import { type Adding, AddRows } from './AddRows';
import { RowDialog } from './RowDialog';
import styles from './Rows.module.css';
import { inList, type Revise, rowEditor } from './revise';
import { SheetRow } from './SheetRow';
import { useOpenRow } from './useOpenRow';
import { useSheetState } from './useSheetState';

/** A longer list gets a search box. */
const AT_A_GLANCE = 12;

type Props<List extends string, Sheet extends Record<List, NamedRow[]>> = Adding<Sheet[List][number]> & {
  list: List;
  rows: Sheet[List];
  revise: Revise<Sheet>;
  title: string;
  /** Shown while there are no rows. */
  empty: string;
  editor: (props: EditorProps<Sheet[List][number]>) => ReactNode;
  /** For an editor with many fields. */
  wide?: boolean;
  /** Where a deletion touches more than the list. */
  remove?: (sheet: Sheet, id: string) => Sheet;
  /** Other ways to add a row. */
  children?: ReactNode;
};

/** A card for one of a sheet's plain lists: traits, skills, attacks or gear. */
export function RowList<List extends string, Sheet extends Record<List, NamedRow[]>>({
  list,
  rows,
  revise,
  title,
  empty,
  editor,
  wide,
  remove = (sheet, id) => ({ ...sheet, [list]: without(sheet[list], id) }),
  children,
  ...adding
}: Props<List, Sheet>): ReactElement {
  const { noun, describe } = adding;
  const [opened, open] = useOpenRow<Sheet[List][number]>(rows);
  const [search, setSearch] = useSheetState(`search ${list}`, '', 'evening');
  const searchable = rows.length > AT_A_GLANCE;
  const shown = searchByName<Sheet[List][number]>(rows, searchable ? search : '');
  return (
    <Card
      title={title}
      actions={
        <Row>
          {children}
          <AddRows
            {...adding}
            rows={rows}
            onAdd={(step, change) => revise(step, (now) => ({ ...now, [list]: change(now[list]) }))}
            onOpen={open}
          />
        </Row>
      }
    >
      {searchable && (
        <SearchField
          label={`Search ${noun}s`}
          placeholder={`Search these ${rows.length}`}
          value={search}
          onChange={setSearch}
        />
      )}
      {shown.length === 0 ? (
        <p className="muted small">{rows.length > 0 ? 'None has that name.' : empty}</p>
      ) : (
        <VirtualList
          items={shown}
          keyOf={({ id }) => id}
          rowHeight={48}
          columnWidth={300}
          className={classes(styles.rows, styles.columns)}
        >
          {(row) => <SheetRow row={describe(row)} onOpen={open} />}
        </VirtualList>
      )}
      {opened && (
        <RowDialog wide={wide} row={opened} revise={revise} remove={remove} onClose={() => open(null)}>
          {editor(rowEditor(revise, opened, inList(list)))}
        </RowDialog>
      )}
    </Card>
  );
}
