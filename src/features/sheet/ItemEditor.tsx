import type { ReactElement } from 'react';
import { bind, type EditorProps, rowOptions, useLastSet, within } from '~/components/editors/editor';
import { DecimalField, Fields, Flag, ProseField } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import type { System } from '~/rules/character';
import { type Item, withContents } from '~/rules/common/body/gear';
import { LIMITS } from '~/rules/common/data/limits';
import { Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { ChangesField } from './ChangesField';

type Props = EditorProps<Item> & { system: System; gear: readonly Item[] };

export function ItemEditor({ system, gear, ...props }: Props): ReactElement {
  const {
    value: { id, uses, stowed, containerId },
    onChange,
  } = props;
  const { typed, picked } = bind(props);
  const lastUses = useLastSet(uses, { left: 1, most: 1 });
  const inside = withContents(gear, id);
  const containers = gear.filter((item) => !inside.has(item.id));
  // An item that was full stays full.
  const onMost = (most: number): unknown =>
    onChange(
      { uses: { most, left: lastUses.left === lastUses.most ? most : Math.min(most, lastUses.left) } },
      'most',
    );
  return (
    <>
      <NameField {...typed('name')} />
      <Fields>
        <Stepper label="Quantity" max={LIMITS.amount} {...typed('quantity')} />
        <DecimalField label="Weight of one (lb)" max={LIMITS.amount} {...typed('weight')} />
        <Flag label="Carried" hint="Counts toward the weight" {...picked('carried')} />
        <Flag
          label="Stowed"
          hint="Not worn or wielded, so its changes and attacks do not count"
          value={!!stowed}
          onChange={(on) => onChange({ stowed: on || undefined })}
        />
        {containers.length > 0 && (
          <Select
            label="Inside"
            options={[[undefined, 'Nothing'], ...rowOptions(containers)]}
            value={containers.find((item) => item.id === containerId)?.id}
            onChange={(containerId) => onChange({ containerId })}
          />
        )}
        <Flag
          label="Has uses"
          hint="Charges, doses or shots"
          value={uses !== null}
          onChange={(on) => onChange({ uses: on ? lastUses : null })}
        />
        {uses && (
          <>
            <Stepper label="Uses when full" max={LIMITS.amount} value={uses.most} onChange={onMost} />
            <Stepper label="Uses left" max={uses.most} {...bind(within(props, 'uses', uses)).typed('left')} />
          </>
        )}
      </Fields>
      <ProseField label="Notes" {...typed('notes')} />
      <ChangesField system={system} {...props} />
    </>
  );
}
