import type { ReactElement } from 'react';
import { bind, type EditorProps } from '~/components/editors/editor';
import { ProseField } from '~/components/editors/fields';
import { AddTrait } from '~/components/effects/AddTrait';
import { NameField } from '~/components/identity/NameField';
import type { TakenTrait } from '~/content/stock-traits';
import { readQualities } from '~/formats/statblock/fields/qualities';
import { newTrait, type Trait } from '~/rules/common/body/traits';
import { dotted } from '~/rules/common/words';
import type { D20Sheet } from '~/rules/d20/schema';
import { newId } from '~/store/engine/random';
import { ChangesField, changesWords } from '../ChangesField';
import { RowList } from '../RowList';
import type { Revise } from '../revise';
import type { RowData } from '../SheetRow';
import type { PartProps } from './props';

const featRow = ({ id, name, notes, changes }: Trait): RowData => ({
  id,
  name,
  detail: dotted([changesWords('d20', changes), notes.slice(0, 80)]),
  tag: '',
});

function FeatFields(props: EditorProps<Trait>): ReactElement {
  const { typed } = bind(props);
  return (
    <>
      <NameField {...typed('name')} />
      <ProseField label="Notes" {...typed('notes')} />
      <ChangesField system="d20" {...props} />
    </>
  );
}

export function Feats({ sheet, revise }: PartProps): ReactElement {
  // A sheet that never had a feat has no list of them.
  const reviseList: Revise<D20Sheet & { traits: Trait[] }> = (title, change, field) =>
    revise(title, (now) => change({ ...now, traits: now.traits ?? [] }), field);
  const take = ({ name, notes, changes }: TakenTrait): unknown =>
    reviseList(`Add ${name}`, (now) => ({
      ...now,
      traits: [...now.traits, { id: newId(), name, notes, changes }],
    }));
  return (
    <RowList
      list="traits"
      rows={sheet.traits ?? []}
      revise={reviseList}
      title="Feats and qualities"
      noun="feat"
      empty="Feats, damage reduction, resistances and other qualities."
      example="Dodge, DR 5/magic, fire resistance 10"
      read={readQualities}
      blank={newTrait}
      describe={featRow}
      editor={(props) => <FeatFields {...props} />}
    >
      <AddTrait system="d20" onAdd={take} />
    </RowList>
  );
}
