import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/limits';
import { TextField } from '~/ui/Field';

type Props = { value: string | undefined; onChange: (subject: string) => void };

export const SubjectField = ({ value = '', onChange }: Props): ReactElement => (
  <TextField
    label="Subject"
    placeholder="Who or what it is used on"
    maxLength={LIMITS.name}
    value={value}
    onChange={onChange}
  />
);
