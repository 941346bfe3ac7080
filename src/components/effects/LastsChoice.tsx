import type { ReactElement } from 'react';
import { TIME_UNITS, type TimeUnit } from '~/rules/common/effects/effects';
import { type Option, Select } from '~/ui/Field';

const OPTIONS: Option<TimeUnit | null>[] = [
  [null, 'Until it is ended by hand'],
  ...TIME_UNITS.map((unit): Option<TimeUnit> => [unit, `For some ${unit}s`]),
];

export const UNIT_LABELS: Record<TimeUnit, string> = {
  round: 'Rounds',
  minute: 'Minutes',
  hour: 'Hours',
  day: 'Days',
};

type Props = { unit: TimeUnit | null; onChange: (unit: TimeUnit | null) => unknown };

export const LastsChoice = ({ unit, onChange }: Props): ReactElement => (
  <Select label="Lasts" value={unit} options={OPTIONS} onChange={onChange} />
);
