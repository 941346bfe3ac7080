import type { ReactElement } from 'react';
import { SmallMeter } from '~/components/SmallMeter';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { maximums, readings } from '~/rules/gurps/status';
import { poolsOf } from './pool-bands';

export function PoolMeters({ character }: { character: GurpsCharacter }): ReactElement {
  const left = readings(character);
  const most = maximums(character.sheet);
  return (
    <>
      {poolsOf(character).map((pool) => (
        <SmallMeter key={pool} quantity={pool} value={left[pool]} max={most[pool]} bar />
      ))}
    </>
  );
}
