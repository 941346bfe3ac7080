import { LIMITS } from '~/rules/common/data/limits';
import { QUANTITY_NAMES } from '~/rules/common/report';
import type { Correction } from '~/rules/common/system';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { adjustFailures, adjustPool } from './adjust';
import { maximums, minimums, POOLS, readings } from './status';

export function corrections(character: GurpsCharacter): Correction<GurpsCharacter>[] {
  const { sheet, play } = character;
  return [
    ...POOLS.map((pool) => ({
      key: pool,
      label: `Current ${QUANTITY_NAMES[pool]}`,
      value: readings(character)[pool],
      min: minimums(sheet)[pool],
      max: maximums(sheet)[pool],
      adjust: (by: number) => adjustPool(character, pool, by),
    })),
    ...play.failures.map(({ abilityId, count }) => ({
      key: `failures ${abilityId}`,
      label: `Failures in a row with ${abilityById(sheet, abilityId).name}`,
      value: count,
      max: LIMITS.score,
      adjust: (by: number) => adjustFailures(character, abilityId, by),
    })),
  ];
}
