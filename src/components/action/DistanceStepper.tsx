import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { Stepper } from '~/ui/Stepper';

type Props = {
  unit: 'ft' | 'yd';
  layout: 'inline' | 'stacked';
  request: { distance?: number | null };
  choose: (choice: { distance: number }) => void;
};

export const DistanceStepper = ({ request, choose, ...look }: Props): ReactElement => (
  <Stepper
    {...look}
    label="Distance"
    value={request.distance ?? 0}
    step={5}
    max={LIMITS.amount}
    onChange={(distance: number) => choose({ distance })}
  />
);
