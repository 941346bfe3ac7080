import { DAY, duration, HOUR, MINUTE } from '~/rules/common/time/time';
import type { Ability } from './ability';

const EACH: Record<number, string> = {
  1: 'a second',
  [MINUTE]: 'a minute',
  [HOUR]: 'an hour',
  [DAY]: 'a day',
};

/** "1 QP a minute", "2 QP every 10 minutes". */
export const upkeepWords = ({ qp, seconds }: NonNullable<Ability['upkeep']>): string =>
  `${qp} QP ${EACH[seconds] ?? `every ${duration(seconds)}`}`;
