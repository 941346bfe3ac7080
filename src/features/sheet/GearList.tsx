import { memo, type ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import { carriedWeight, type Item, newItem } from '~/rules/common/body/gear';
import { dotted } from '~/rules/common/words';
import { ItemEditor } from './ItemEditor';
import { RowList } from './RowList';
import type { Revise } from './revise';
import type { RowData } from './SheetRow';

function itemRow(item: Item): RowData {
  const { id, quantity, carried, uses, notes } = item;
  const weight = carriedWeight([{ ...item, carried: true }]);
  return {
    id,
    name: quantity === 1 ? item.name : `${nameOf(item)} ×${quantity}`,
    detail: dotted([
      !carried && 'Not carried',
      uses && `${uses.left} of ${uses.most} uses`,
      notes.slice(0, 80),
    ]),
    tag: weight > 0 ? `${weight} lb` : '',
  };
}

type Props<Sheet> = {
  gear: Item[];
  revise: Revise<Sheet>;
  /** What the weight does to the character, if anything: "light encumbrance". */
  load?: string;
};

function Gear<Sheet extends { gear: Item[] }>({ gear, revise, load }: Props<Sheet>): ReactElement {
  return (
    <RowList<'gear', Sheet>
      list="gear"
      rows={gear}
      revise={revise}
      title={dotted(['Gear', gear.length > 0 && `${carriedWeight(gear)} lb carried`, load])}
      noun="item"
      empty="Rope, rations, potions: anything to carry or count."
      blank={newItem}
      describe={itemRow}
      editor={(props) => <ItemEditor {...props} />}
    />
  );
}

export const GearList = memo(Gear) as typeof Gear;
