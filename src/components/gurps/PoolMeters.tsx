import type { ReactElement } from 'react';
import { SmallMeter } from '~/components/meters/SmallMeter';
import { maximums, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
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
