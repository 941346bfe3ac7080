import type { ReactElement } from 'react';
import { SmallMeter } from '~/components/SmallMeter';
import styles from '~/components/Vitals.module.css';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { maximums, POOLS, readings } from '~/rules/gurps/status';

export function PoolMeters({ character }: { character: GurpsCharacter }): ReactElement {
  const left = readings(character);
  const most = maximums(character.sheet);
  return (
    <div className={styles.pools}>
      {POOLS.map((pool) => (
        <SmallMeter key={pool} quantity={pool} value={left[pool]} max={most[pool]} bar />
      ))}
    </div>
  );
}
