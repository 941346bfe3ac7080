import type { ReactElement, ReactNode } from 'react';
import type { EditorProps } from '~/components/editors/editor';
import type { NamedRow } from '~/rules/common/data/names';
import { without } from '~/rules/common/data/rows';
import { searchByName } from '~/rules/common/data/search';
import { newId } from '~/store/engine/random';
import { classes } from '~/ui/classes';
import { SearchField } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import { AddByName } from './AddByName';
import { RowDialog } from './RowDialog';
import styles from './Rows.module.css';
import { addRow, inList, type Revise, rowEditor } from './revise';
import { type RowData, SheetRow } from './SheetRow';
import { useOpenRow } from './useOpenRow';
import { useSheetState } from './useSheetState';

/** A longer list gets a search box. */
const AT_A_GLANCE = 12;

type Props<List extends string, Sheet extends Record<List, NamedRow[]>> = {
  list: List;
  rows: Sheet[List];
  revise: Revise<Sheet>;
  title: string;
  /** "skill". */
  noun: string;
  /** Shown while there are no rows. */
  empty: string;
  suggestions?: readonly string[];
  blank: (row: { id: string; name: string }) => Sheet[List][number];
  describe: (row: Sheet[List][number]) => RowData;
  editor: (props: EditorProps<Sheet[List][number]>) => ReactNode;
  /** Where a deletion touches more than the list. */
  remove?: (sheet: Sheet, id: string) => Sheet;
};

/** A card for one of a sheet's plain lists: traits, skills, attacks or gear. */
export function RowList<List extends string, Sheet extends Record<List, NamedRow[]>>({
  list,
  rows,
  revise,
  title,
  noun,
  empty,
  suggestions,
  blank,
  describe,
  editor,
  remove = (sheet, id) => ({ ...sheet, [list]: without(sheet[list], id) }),
}: Props<List, Sheet>): ReactElement {
  const [opened, open] = useOpenRow<Sheet[List][number]>(rows);
  const [search, setSearch] = useSheetState(`search ${list}`, '', 'evening');
  const searchable = rows.length > AT_A_GLANCE;
  const shown = searchByName<Sheet[List][number]>(rows, searchable ? search : '');
  const add = (name: string): Promise<string | null> =>
    addRow(revise, list, name, (now) => ({ ...now, [list]: [...now[list], blank({ id: newId(), name })] }));
  return (
    <Card
      title={title}
      actions={<AddByName noun={noun} suggestions={suggestions} add={add} onAdded={open} />}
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
        <RowDialog row={opened} revise={revise} remove={remove} onClose={() => open(null)}>
          {editor(rowEditor(revise, opened, inList(list)))}
        </RowDialog>
      )}
    </Card>
  );
}
