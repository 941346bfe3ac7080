import { QUANTITY_NAMES } from '~/rules/common/report';
import { DAY, duration, HOUR, MINUTE } from '~/rules/common/time';
import { listed } from '~/rules/common/words';
import type { Ability } from './ability';
import type { GurpsCharacter } from './schema';
import { POOLS, type Pools } from './status';

/** "300 points · Telepathy · Psychokinesis". */
export const headline = ({ sheet }: GurpsCharacter): string =>
  [`${sheet.budget} points`, ...sheet.powers.map((power) => power.name)].join(' · ');

/** "2 QP, 4 Energy Reserve and 1 FP". */
export const amounts = (pools: Partial<Pools>): string =>
  listed(POOLS.filter((pool) => pools[pool]).map((pool) => `${pools[pool]} ${QUANTITY_NAMES[pool]}`)) ||
  'nothing';

const EACH: Record<number, string> = {
  1: 'a second',
  [MINUTE]: 'a minute',
  [HOUR]: 'an hour',
  [DAY]: 'a day',
};

/** "1 QP a minute", "2 QP every 10 minutes". */
export const upkeepWords = ({ qp, seconds }: NonNullable<Ability['upkeep']>): string =>
  `${qp} QP ${EACH[seconds] ?? `every ${duration(seconds)}`}`;
