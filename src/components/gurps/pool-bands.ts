import { maximums, type Pool, type Pools, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import type { Band, Scale } from '~/ui/Gauge';

/** The pools besides HP, less a Reserve that the character does not have. */
export const poolsOf = ({ sheet }: GurpsCharacter): Pool[] =>
  sheet.energyReserve > 0 ? ['qp', 'reserve', 'fp'] : ['qp', 'fp'];

/** What a pool will keep, then what it is about to give. */
function poolBands(pool: Pool, left: Pools, paying: Pools | undefined): Band[] {
  const ghost = Math.min(paying?.[pool] ?? 0, Math.max(0, left[pool]));
  return [
    { value: left[pool] - ghost, colour: pool, hatched: pool === 'reserve' },
    { value: ghost, colour: pool, ghost: true },
  ];
}

/** Both pools that pay for psi, on one scale. */
export function psiScale(character: GurpsCharacter, paying: Pools | undefined): Scale {
  const left = readings(character);
  const { qp, reserve } = maximums(character.sheet);
  return {
    bands: [...poolBands('qp', left, paying), ...poolBands('reserve', left, paying)],
    limit: qp + reserve,
  };
}
