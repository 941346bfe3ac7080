import { memo, type ReactElement } from 'react';
import { bind, type EditorProps } from '~/components/editors/editor';
import { ProseField, Tiles } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { figure } from '~/rules/common/words';
import type { GurpsSheet, OtherRow } from '~/rules/gurps/schema';
import { pointsWords } from '~/rules/gurps/sheet/words';
import { Stepper } from '~/ui/Stepper';
import { RowList } from '../RowList';
import type { Revise } from '../revise';
import type { RowData } from '../SheetRow';

const traitRow = (row: OtherRow): RowData => ({
  id: row.id,
  name: row.level === null ? row.name : `${nameOf(row)} ${figure(row.level)}`,
  detail: row.notes.slice(0, 80),
  tag: pointsWords(row.points),
});

function TraitFields(props: EditorProps<OtherRow>): ReactElement {
  const { typed } = bind(props);
  const bounds = { layout: 'tile', min: -LIMITS.amount, max: LIMITS.amount } as const;
  return (
    <>
      <NameField {...typed('name')} />
      <Tiles>
        <Stepper label="Points" {...bounds} {...typed('points')} />
        <Stepper label="Level" start={1} {...bounds} {...typed('level')} />
      </Tiles>
      <ProseField label="Notes" {...typed('notes')} />
    </>
  );
}

type Props = { traits: OtherRow[]; revise: Revise<GurpsSheet> };

/** Traits that are not psi: they count in the ledger and nowhere else. */
export const Traits = memo(function Traits({ traits, revise }: Props): ReactElement {
  return (
    <RowList
      list="otherTraits"
      rows={traits}
      revise={revise}
      title="Other traits"
      noun="trait"
      empty="Advantages, disadvantages, perks and quirks."
      blank={(row) => ({ ...row, level: null, points: 0, notes: '' })}
      describe={traitRow}
      editor={(props) => <TraitFields {...props} />}
    />
  );
});
