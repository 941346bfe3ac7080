import { Fragment, type ReactElement } from 'react';
import { Explain } from '~/panels/Explain';
import type { Sum } from '~/rules/common/modifiers';
import { QUANTITY_NAMES } from '~/rules/common/report';
import type { Payment } from '~/rules/gurps/cost';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { maximums, POOLS, type Pool, type Pools, readings } from '~/rules/gurps/status';
import { tint } from '~/ui/classes';
import { type Band, Bar } from '~/ui/Gauge';
import { Stepper } from '~/ui/Stepper';
import styles from './Use.module.css';

/** What a pool will keep, then what it is about to give. */
export function poolBands(pool: Pool, left: Pools, paying: Pools | undefined): Band[] {
  const ghost = Math.min(paying?.[pool] ?? 0, Math.max(0, left[pool]));
  return [
    { value: left[pool] - ghost, colour: pool, hatched: pool === 'reserve' },
    { value: ghost, colour: pool, ghost: true },
  ];
}

/** Both pools that pay for psi, on one scale. */
export function psiScale(
  character: GurpsCharacter,
  paying: Pools | undefined,
): { bands: Band[]; limit: number } {
  const left = readings(character);
  const { qp, reserve } = maximums(character.sheet);
  return {
    bands: [...poolBands('qp', left, paying), ...poolBands('reserve', left, paying)],
    limit: qp + reserve,
  };
}

type Props = { character: GurpsCharacter; qp: Sum; payment: Payment };

/** The price and which pool pays it. It has a bar of its own, for where the meters are out of sight. */
export function Cost({ character, qp, payment }: Props): ReactElement {
  const paying = payment.refusal ? [] : POOLS.filter((pool) => payment.from[pool] > 0);
  return (
    <div className={styles.cost}>
      <p className="muted small">
        <Explain title="QP cost" sum={qp} base topic="cost-of-a-use">
          Costs <b style={tint('text')}>{qp.total} QP</b>
        </Explain>
        {paying.map((pool, i) => (
          <Fragment key={pool}>
            {i === 0 ? ' · takes ' : ', '}
            <b style={tint(pool)}>
              {payment.from[pool]} {QUANTITY_NAMES[pool]}
            </b>
          </Fragment>
        ))}
      </p>
      <Bar {...psiScale(character, payment.refusal ? undefined : payment.from)} />
    </div>
  );
}

/** Moves part of a cost between the Energy Reserve and QP, where both could pay. */
export function Split({
  payment,
  onChange,
}: {
  payment: Payment;
  onChange: (fromReserve: number) => void;
}): ReactElement | null {
  const [min, max] = payment.reserveRange;
  return min < max ? (
    <Stepper
      label="Paid from the reserve"
      value={payment.from.reserve}
      min={min}
      max={max}
      onChange={onChange}
    />
  ) : null;
}
