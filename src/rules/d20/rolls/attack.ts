import { range, uniq } from 'es-toolkit';
import * as v from 'valibot';
import { bonus, flag, id, int, list, name } from '~/rules/common/data/fields';
import { signed } from '~/rules/common/words';
import { ABILITIES } from '~/rules/d20/psi/power';

export const ATTACK_LIMITS = { further: 9, count: 20, fullAttacks: 20 } as const;

/** `bonus` is the whole total. The key ability only says which effects move it. */
export const D20Attack = v.object({
  id,
  name,
  bonus,
  ability: v.nullable(v.picklist(ABILITIES)),
  /** As it is printed: "1d6+1 plus 1d6 fire plus paralysis". It may be empty. */
  damage: name,
  /** The lowest face that threatens a critical hit, and how many times that hit rolls its damage. */
  threat: int(2, 20),
  multiplier: int(1, 10),
  /** In a full attack: the bonuses after the first, as the 3 of +8/+3, and the 2 of "2 claws". */
  further: v.optional(list(bonus, ATTACK_LIMITS.further)),
  count: v.optional(int(1, ATTACK_LIMITS.count)),
  /** The numbers of the full attacks that it is part of. */
  inFull: v.optional(list(int(1, ATTACK_LIMITS.fullAttacks), ATTACK_LIMITS.fullAttacks)),
  /** The weapon, among the gear. */
  itemId: v.optional(id),
  touch: v.optional(flag),
  ranged: v.optional(flag),
  /** It hits with no roll, as a swarm does. */
  automatic: v.optional(flag),
});
export type D20Attack = v.InferOutput<typeof D20Attack>;

/** "+8/+3", each moved by `shift`. */
export const bonusesLine = (
  { bonus, further = [] }: Pick<D20Attack, 'bonus' | 'further'>,
  shift = 0,
): string => [bonus, ...further].map((one) => signed(one + shift)).join('/');

/** The bonus of each roll that an attack makes in a full attack. */
export const swingsOf = ({ bonus, further = [], count = 1 }: D20Attack): number[] =>
  range(count).flatMap(() => [bonus, ...further]);

export type FullAttack = { key: string; attacks: D20Attack[] };

/** Those that the sheet numbers, and then each other attack that makes several rolls. */
export function fullAttacksOf(attacks: readonly D20Attack[]): FullAttack[] {
  const numbers = uniq(attacks.flatMap(({ inFull = [] }) => inFull)).sort((a, b) => a - b);
  return [
    ...numbers.map((n) => ({
      key: `full:${n}`,
      attacks: attacks.filter(({ inFull }) => inFull?.includes(n)),
    })),
    ...attacks
      .filter((attack) => !attack.inFull?.length && swingsOf(attack).length > 1)
      .map((attack) => ({ key: `full:attack:${attack.id}`, attacks: [attack] })),
  ];
}

/** Those worth a button. After the first, a full attack of one roll would only repeat that attack's own. */
export const offeredFullAttacks = (attacks: readonly D20Attack[]): FullAttack[] =>
  fullAttacksOf(attacks).filter((full, i) => i === 0 || full.attacks.flatMap(swingsOf).length > 1);

export const isFullAttack = (key: string): boolean => key.startsWith('full:');
