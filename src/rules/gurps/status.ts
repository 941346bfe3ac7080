import { LIMITS } from '~/rules/common/limits';
import type { GurpsCharacter, GurpsSheet } from './schema';
import { abilityById } from './sheet';

export const POOLS = ['qp', 'reserve', 'fp', 'hp'] as const;
export type Pool = (typeof POOLS)[number];
export type Pools = Record<Pool, number>;

export const maximums = ({ attributes: { qp, fp, hp }, energyReserve }: GurpsSheet): Pools => ({
  qp,
  reserve: energyReserve,
  fp,
  hp,
});

/** The least that each pool can hold. */
export const minimums = (sheet: GurpsSheet): Pools => ({
  qp: 0,
  reserve: 0,
  fp: 0 - sheet.attributes.fp,
  hp: -LIMITS.amount,
});

/** What is left in each pool. */
export function readings({ sheet, play: { spent } }: GurpsCharacter): Pools {
  const most = maximums(sheet);
  return {
    qp: most.qp - spent.qp,
    reserve: most.reserve - spent.reserve,
    fp: most.fp - spent.fp,
    hp: most.hp - spent.hp,
  };
}

/** The QP and Energy Reserve that are left, together. */
export function psiLeft(character: GurpsCharacter): number {
  const { qp, reserve } = readings(character);
  return qp + reserve;
}

export const isVeryTired = (character: GurpsCharacter): boolean =>
  3 * readings(character).fp < character.sheet.attributes.fp;

/** A sheet with no FP at all, such as a machine's, does not tire. */
export const isUnconscious = (character: GurpsCharacter): boolean =>
  character.sheet.attributes.fp > 0 && readings(character).fp <= minimums(character.sheet).fp;

export const isCrippled = ({ play }: GurpsCharacter, abilityId: string): boolean =>
  play.crippled.some((row) => row.abilityId === abilityId);

/** The rows of a list in play, such as what is kept up, but for one ability's. */
export const besides = <Row extends { abilityId: string }>(rows: Row[], abilityId: string): Row[] =>
  rows.filter((row) => row.abilityId !== abilityId);

/** Worst first. */
export function conditions(character: GurpsCharacter): string[] {
  const { sheet, play } = character;
  return [
    ...(isUnconscious(character) ? ['Unconscious'] : isVeryTired(character) ? ['Very tired'] : []),
    ...(play.checksDue.length > 0 ? ['Crippling check due'] : []),
    ...play.crippled.map((row) => `${abilityById(sheet, row.abilityId).name} crippled`),
  ];
}

/** The names of the abilities being kept up. */
export const holding = ({ sheet, play }: GurpsCharacter): string[] =>
  play.kept.map((kept) => abilityById(sheet, kept.abilityId).name);
