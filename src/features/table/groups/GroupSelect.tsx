import { memo, type ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import { useList } from '~/store/hooks';
import { type Option, Select } from '~/ui/Field';

type Props = {
  /** What choosing no group is called. */
  none: string;
  hideLabel?: boolean;
  value: string | null;
  onChange: (id: string | null) => unknown;
};

export const GroupSelect = memo(function GroupSelect({ none, ...rest }: Props): ReactElement {
  const options = useList('groups')
    .map((group): Option<string | null> => [group.id, nameOf(group)])
    .sort(([, a], [, b]) => compareNames(a, b));
  return <Select label="Group" options={[[null, none], ...options]} {...rest} />;
});
