import { memo, type ReactElement, useState } from 'react';
import { bind } from '~/components/editors/editor';
import { NameField, ProseField, Tiles } from '~/components/editors/fields';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { without } from '~/rules/common/rows';
import { figure, nameKey } from '~/rules/common/words';
import type { GurpsSheet, OtherRow } from '~/rules/gurps/schema';
import { pointsWords } from '~/rules/gurps/sheet-words';
import { newId } from '~/store/chance';
import { TextField } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { AddByName } from '../AddByName';
import { RowDialog } from '../RowDialog';
import { addRow, inList, type Revise, rowEditor } from '../revise';
import type { RowData } from '../SheetRow';
import { SheetRows } from '../SheetRows';
import { useOpenRow } from '../useOpenRow';

const LISTS = {
  otherTraits: {
    title: 'Other traits',
    noun: 'trait',
    empty: 'Advantages, disadvantages, perks and quirks.',
    start: 1,
  },
  otherSkills: { title: 'Other skills', noun: 'other skill', empty: 'Skills that are not psi.', start: 10 },
};

/** A longer list gets a search box. */
const AT_A_GLANCE = 12;

const rowOf = (row: OtherRow): RowData => ({
  id: row.id,
  name: row.level === null ? row.name : `${nameOf(row)} ${figure(row.level)}`,
  detail: row.notes.slice(0, 80),
  tag: pointsWords(row.points),
});

type Props = { list: keyof typeof LISTS; rows: OtherRow[]; revise: Revise<GurpsSheet> };

function OtherDialog({
  list,
  row,
  ...dialog
}: Omit<Props, 'rows'> & { row: OtherRow; onClose: () => void }): ReactElement {
  const { typed } = bind(rowEditor(dialog.revise, row, inList(list)));
  const bounds = { min: -LIMITS.amount, max: LIMITS.amount };
  return (
    <RowDialog row={row} remove={(now, id) => ({ ...now, [list]: without(now[list], id) })} {...dialog}>
      <NameField {...typed('name')} />
      <Tiles>
        <Stepper layout="tile" label="Points" {...bounds} {...typed('points')} />
        <Stepper layout="tile" label="Level" start={LISTS[list].start} {...bounds} {...typed('level')} />
      </Tiles>
      <ProseField label="Notes" {...typed('notes')} />
    </RowDialog>
  );
}

/** Traits or skills that are not psi: they count in the ledger and nowhere else. */
export const OtherRows = memo(function OtherRows({ list, rows, revise }: Props): ReactElement {
  const { title, noun, empty } = LISTS[list];
  const [opened, open] = useOpenRow(rows);
  const [search, setSearch] = useState('');
  const searchable = rows.length > AT_A_GLANCE;
  const wanted = searchable ? nameKey(search) : '';
  const shown = wanted ? rows.filter(({ name }) => nameKey(name).includes(wanted)) : rows;
  const add = (name: string): Promise<string | null> =>
    addRow(revise, list, name, (now) => ({
      ...now,
      [list]: [...now[list], { id: newId(), name, level: null, points: 0, notes: '' }],
    }));
  return (
    <Card title={title} actions={<AddByName noun={noun} add={add} onAdded={open} />}>
      {searchable && (
        <TextField
          label={`Search ${title.toLowerCase()}`}
          hideLabel
          type="search"
          placeholder={`Search these ${rows.length}`}
          value={search}
          onChange={setSearch}
        />
      )}
      {shown.length === 0 ? (
        <p className="muted small">{wanted ? 'None has that name.' : empty}</p>
      ) : (
        <SheetRows rows={shown.map(rowOf)} onOpen={open} inColumns />
      )}
      {opened && <OtherDialog list={list} row={opened} revise={revise} onClose={() => open(null)} />}
    </Card>
  );
});
