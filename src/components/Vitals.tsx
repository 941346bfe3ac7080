import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { QUANTITY_NAMES, type Quantity, SHORT_NAMES } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import { maximums, POOLS } from '~/rules/gurps/status';
import { rulesOf } from '~/rules/systems';
import { tint } from '~/ui/classes';
import { Bar } from '~/ui/Gauge';
import { Meter } from '~/ui/Meter';
import { loadBands } from './d20/load-bands';
import styles from './Vitals.module.css';

type Props = { character: Character };

/** Time changes everyone at a table, and moves the meters of only a few. */
const readAlike = ({ character: a }: Props, { character: b }: Props): boolean =>
  a.sheet === b.sheet && isEqual(rulesOf(a).readings(a), rulesOf(b).readings(b));

/** The small meters of either system: for the roster, the table and a character's pages other than Play. */
export const Vitals = memo(function Vitals({ character }: Props): ReactElement {
  const now = rulesOf(character).readings(character);
  const meter = (quantity: Quantity, max: number, bar?: ReactElement): ReactElement => (
    <Meter key={quantity} label={QUANTITY_NAMES[quantity]} value={now[quantity] ?? 0} max={max}>
      {bar}
      <b style={quantity === 'threshold' ? undefined : tint(quantity)}>{figure(now[quantity] ?? 0)}</b>{' '}
      {SHORT_NAMES[quantity]}
    </Meter>
  );
  switch (character.system) {
    case 'd20': {
      const limit = now.threshold ?? 0;
      return (
        <div className={styles.load}>
          <Bar bands={loadBands(now)} limit={limit} />
          {(['drain', 'strain', 'threshold'] as const).map((quantity) => meter(quantity, limit))}
        </div>
      );
    }
    case 'gurps': {
      const most = maximums(character.sheet);
      return (
        <div className={styles.pools}>
          {POOLS.map((pool) =>
            meter(
              pool,
              most[pool],
              <Bar bands={[{ value: now[pool] ?? 0, colour: pool }]} limit={most[pool]} />,
            ),
          )}
        </div>
      );
    }
  }
}, readAlike);
