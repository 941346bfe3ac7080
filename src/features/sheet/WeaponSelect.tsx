import type { ReactElement } from 'react';
import { type EditorProps, rowOptions } from '~/components/editors/editor';
import type { Item } from '~/rules/common/body/gear';
import { Select } from '~/ui/Field';

type Props = EditorProps<{ itemId?: string }> & { gear: readonly Item[] };

/** Ties an attack to an item, so that putting the item down takes the attack with it. */
export function WeaponSelect({ gear, value, onChange }: Props): ReactElement | false {
  return (
    gear.length > 0 && (
      <Select
        label="Needs this item in hand"
        options={[[undefined, 'None'], ...rowOptions(gear)]}
        value={gear.find(({ id }) => id === value.itemId)?.id}
        onChange={(itemId) => onChange({ itemId })}
      />
    )
  );
}
