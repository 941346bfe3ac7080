import type { ReactElement } from 'react';
import { bind, type EditorProps, useLastSet, within } from '~/components/editors/editor';
import { DecimalField, Fields, Flag, ProseField } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import type { Item } from '~/rules/common/body/gear';
import { LIMITS } from '~/rules/common/data/limits';
import { Stepper } from '~/ui/Stepper';

export function ItemEditor(props: EditorProps<Item>): ReactElement {
  const {
    value: { uses },
    onChange,
  } = props;
  const { typed, picked } = bind(props);
  const lastUses = useLastSet(uses, { left: 1, most: 1 });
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
    </>
  );
}
