import { Fragment, type ReactElement } from 'react';
import { CostBar } from '~/components/action/ActionPanel';
import { Explain } from '~/components/report/Explain';
import { QUANTITY_NAMES } from '~/rules/common/report';
import type { Sum } from '~/rules/common/rolls/modifiers';
import { POOLS } from '~/rules/gurps/play/status';
import type { Payment } from '~/rules/gurps/psi/cost';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { tint } from '~/ui/classes';
import { psiScale } from './pool-bands';
import styles from './Use.module.css';

type Props = { character: GurpsCharacter; qp: Sum; payment: Payment };

/** The price, said as the pools that will pay it: "Costs 2 QP, 1 Energy Reserve and 1 FP". */
export function Cost({ character, qp, payment }: Props): ReactElement {
  const paying = payment.refusal ? [] : POOLS.filter((pool) => payment.from[pool] > 0);
  return (
    <>
      <p className="muted small">
        <Explain title="QP cost" sum={qp} base topic="cost-of-a-use" className={styles.cost}>
          Costs {paying.length === 0 && (qp.total === 0 ? 'nothing' : `${qp.total} QP`)}
          {paying.map((pool, i) => (
            <Fragment key={pool}>
              {i > 0 && (i === paying.length - 1 ? ' and ' : ', ')}
              <b style={tint(pool)}>
                {payment.from[pool]} {QUANTITY_NAMES[pool]}
              </b>
            </Fragment>
          ))}
        </Explain>
      </p>
      <CostBar {...psiScale(character, payment.refusal ? undefined : payment.from)} />
    </>
  );
}
