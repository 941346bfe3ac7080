import { DAY, duration, HOUR, MINUTE } from '~/rules/common/time';
import type { Ability } from './ability';
import type { GurpsCharacter } from './schema';

/** "300 points · Telepathy · Psychokinesis". */
export const headline = ({ sheet }: GurpsCharacter): string =>
  [`${sheet.budget} points`, ...sheet.powers.map((power) => power.name)].join(' · ');

const EACH: Record<number, string> = {
  1: 'a second',
  [MINUTE]: 'a minute',
  [HOUR]: 'an hour',
  [DAY]: 'a day',
};

/** "1 QP a minute", "2 QP every 10 minutes". */
export const upkeepWords = ({ qp, seconds }: NonNullable<Ability['upkeep']>): string =>
  `${qp} QP ${EACH[seconds] ?? `every ${duration(seconds)}`}`;
