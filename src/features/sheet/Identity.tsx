import { memo, type ReactElement } from 'react';
import { ROLE_OPTIONS, rowOptions } from '~/components/editors/editor';
import { Line } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { type Character, nameOf } from '~/rules/character';
import { edit } from '~/store/actions/edit';
import { setGroup } from '~/store/actions/groups';
import { useList } from '~/store/hooks';
import { Choice, Select } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { PortraitPicker } from './PortraitPicker';

type Props = Pick<Character, 'id' | 'system' | 'name' | 'role' | 'groupId' | 'portrait'>;

export const Identity = memo(function Identity({
  name,
  role,
  groupId,
  portrait,
  ...ref
}: Props): ReactElement {
  const groups = useList('groups');
  const set = (title: string, changed: Partial<Props>, field?: string): Promise<unknown> =>
    edit(ref, title, (character) => Object.assign(character, changed), field);
  return (
    <Card aria-label="Who this is">
      <NameField value={name} onChange={(name) => set(`Rename to ${nameOf({ name })}`, { name }, 'name')} />
      <Line>
        <Choice
          label="Role"
          value={role}
          options={ROLE_OPTIONS}
          onChange={(role) => set(`Make ${role.toUpperCase()}`, { role })}
        />
        <Select
          label="Group"
          value={groupId}
          options={[[null, 'No group'], ...rowOptions(groups)]}
          onChange={(groupId) => setGroup([ref.id], groupId)}
        />
      </Line>
      <PortraitPicker {...ref} name={name} portrait={portrait} />
    </Card>
  );
});
