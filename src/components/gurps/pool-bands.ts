import type { GurpsCharacter } from '~/rules/gurps/schema';
import { maximums, type Pool, type Pools, readings } from '~/rules/gurps/status';
import type { Band } from '~/ui/Gauge';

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
