import type { ReactElement } from 'react';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import type { EffortOption } from '~/rules/gurps/psi/effort-planner';
import { type Effort, METHOD_NAMES, METHODS } from '~/rules/gurps/psi/extra-effort';
import { classes, tint } from '~/ui/classes';
import styles from './EffortPlanner.module.css';

type Picking = { wanted: number; onPick: (effort: Effort) => void };

function Cell({ option, wanted, onPick }: Picking & { option: EffortOption }): ReactElement {
  const { effort, level, reaches, odds, qp, possible, beaten, cheapest, surest } = option;
  const marks = [cheapest && 'Cheapest', surest && 'Surest'].filter(Boolean);
  return (
    <button
      type="button"
      className={classes(styles.cell, beaten && styles.beaten, marks.length > 0 && styles.marked)}
      disabled={!possible}
      onClick={() => onPick(effort)}
    >
      <span className="unseen">
        {METHOD_NAMES[effort.method]} ×{effort.multiplier}, {qp} QP:{' '}
      </span>
      <b>{possible ? percent(chance(odds)) : 'No roll'} </b>
      <em>
        {marks.map((mark) => (
          <span key={`${mark}`}>{mark} </span>
        ))}
      </em>
      <small>
        −{effort.penalty}, against {figure(level)}
        {reaches > wanted && ` · level\u00a0${reaches}`}
      </small>
      {beaten && possible && <span className="unseen">. Another option is better</span>}
      <i style={{ width: `${chance(odds) * 100}%` }} />
    </button>
  );
}

/** A row for each multiplier and a column for each method. The bar under a cell is its odds. */
export function EffortGrid({ options, ...picking }: Picking & { options: EffortOption[] }): ReactElement {
  const prices = new Map(options.map(({ effort, qp }) => [effort.multiplier, qp]));
  return (
    <table className={styles.grid}>
      <caption>Odds of the effort roll. QP include the use; the effort also costs 1 FP.</caption>
      <thead>
        <tr>
          <th scope="col">Cost</th>
          {METHODS.map((method) => (
            <th key={method} scope="col">
              {METHOD_NAMES[method]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...prices].map(([multiplier, qp]) => (
          <tr key={multiplier}>
            <th scope="row">
              <b className={styles.price} style={tint('qp')}>
                {qp} QP
              </b>{' '}
              ×{multiplier}
            </th>
            {METHODS.map((method) => {
              const option = options.find(
                ({ effort }) => effort.method === method && effort.multiplier === multiplier,
              );
              return <td key={method}>{option && <Cell option={option} {...picking} />}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
