import type { ReactElement } from 'react';
import type { System } from '~/rules/character';
import type { Change } from '~/rules/common/effects/effects';
import { changeOptionsOf } from '~/rules/systems';
import { Stack } from '~/ui/Layout';
import { WHOLE_NUMBERS } from './ChangeFields';
import { ChangesEditor } from './ChangesEditor';

type Props = { system: System; changes?: Change[]; onChange: (changes: Change[] | undefined) => unknown };

/** What a trait or an item does to the numbers. With none left, `onChange` gets undefined. */
export const TraitChanges = ({ system, changes = [], onChange }: Props): ReactElement => (
  <Stack role="group" aria-label="Changes">
    <ChangesEditor
      changes={changes}
      options={changeOptionsOf(system)}
      first={1}
      {...WHOLE_NUMBERS}
      onChange={(all) => onChange(all.length > 0 ? all : undefined)}
    />
  </Stack>
);
