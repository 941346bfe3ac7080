import { Fragment, type ReactElement } from 'react';
import { Explain } from '~/components/Explain';
import type { Sum } from '~/rules/common/modifiers';
import { QUANTITY_NAMES } from '~/rules/common/report';
import type { Payment } from '~/rules/gurps/cost';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { POOLS } from '~/rules/gurps/status';
import { tint } from '~/ui/classes';
import { Bar } from '~/ui/Gauge';
import { psiScale } from './pool-bands';
import styles from './Use.module.css';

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
