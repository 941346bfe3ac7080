import { memo, type ReactElement } from 'react';
import { readItems } from '~/formats/lines/gear';
import { nameOf, type System } from '~/rules/character';
import { carriedWeight, type Item, newItem, weightOf } from '~/rules/common/body/gear';
import { dotted } from '~/rules/common/words';
import { changesWords } from './ChangesField';
import { ItemEditor } from './ItemEditor';
import { RowList } from './RowList';
import type { Revise } from './revise';
import type { RowData } from './SheetRow';

function itemRow(system: System, gear: readonly Item[], item: Item): RowData {
  const { id, quantity, carried, stowed, containerId, uses, changes, notes } = item;
  const container = containerId && gear.find((other) => other.id === containerId);
  const weight = weightOf([item]);
  return {
    id,
    name: quantity === 1 ? item.name : `${nameOf(item)} ×${quantity}`,
    detail: dotted([
      carried ? stowed && 'Stowed' : 'Not carried',
      container && `In ${nameOf(container)}`,
      uses && `${uses.left} of ${uses.most} uses`,
      changesWords(system, changes),
      notes.slice(0, 80),
    ]),
    tag: weight > 0 ? `${weight} lb` : '',
  };
}

type Props<Sheet> = {
  system: System;
  gear: Item[];
  revise: Revise<Sheet>;
  /** What the weight does to the character, if anything: "light encumbrance". */
  load?: string;
};

function Gear<Sheet extends { gear: Item[] }>({ system, gear, revise, load }: Props<Sheet>): ReactElement {
  return (
    <RowList<'gear', Sheet>
      wide
      list="gear"
      rows={gear}
      revise={revise}
      title={dotted(['Gear', gear.length > 0 && `${carriedWeight(gear)} lb carried`, load])}
      noun="item"
      example="3 torches, rope (10 lb), wand (12 charges)"
      read={readItems}
      empty="Rope, rations, potions: anything to carry or count."
      blank={newItem}
      describe={(item) => itemRow(system, gear, item)}
      editor={(props) => <ItemEditor system={system} gear={gear} {...props} />}
    />
  );
}

export const GearList = memo(Gear) as typeof Gear;
