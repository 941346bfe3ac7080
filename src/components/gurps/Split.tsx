import type { ReactElement } from 'react';
import type { Payment } from '~/rules/gurps/psi/cost';
import { Stepper } from '~/ui/Stepper';

type Props = { payment: Payment; onChange: (fromReserve: number) => void };

/** Moves part of a cost between the Energy Reserve and QP, where both could pay. */
export function Split({ payment, onChange }: Props): ReactElement | false {
  const [min, max] = payment.reserveRange;
  return (
    min < max && (
      <Stepper
        label="Paid from the reserve"
        value={payment.from.reserve}
        min={min}
        max={max}
        onChange={onChange}
      />
    )
  );
}
