import { LIMITS } from '~/rules/common/data/limits';
import { inForce } from '~/rules/common/effects/change-index';
import { changesOf } from '~/rules/gurps/body/changes';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';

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

export const isReeling = (character: GurpsCharacter): boolean =>
  3 * readings(character).hp < character.sheet.attributes.hp;

/** A sheet with no FP at all, such as a machine's, does not tire. */
export const hasNoFpLeft = (character: GurpsCharacter): boolean =>
  character.sheet.attributes.fp > 0 && readings(character).fp <= 0;

export const isAtFpFloor = (character: GurpsCharacter): boolean =>
  hasNoFpLeft(character) && readings(character).fp <= minimums(character.sheet).fp;

export const hasNoHpLeft = (character: GurpsCharacter): boolean =>
  character.sheet.attributes.hp > 0 && readings(character).hp <= 0;

/** How many times over their HP they are below 0. */
export const multiplesBelowZero = (character: GurpsCharacter): number =>
  hasNoHpLeft(character) ? Math.floor((0 - readings(character).hp) / character.sheet.attributes.hp) : 0;

const FATAL_MULTIPLE = 5;

/** The HP at which the character is dead, with no roll. */
export function deadAt(character: GurpsCharacter): number {
  const multiples = inForce(changesOf(character), 'deadAt').map(({ value }) => Math.max(1, value));
  return -character.sheet.attributes.hp * (multiples.length > 0 ? Math.max(...multiples) : FATAL_MULTIPLE);
}

export const isPastSaving = (character: GurpsCharacter): boolean =>
  multiplesBelowZero(character) > 0 && readings(character).hp <= deadAt(character);

export const isDead = (character: GurpsCharacter): boolean => character.play.dead || isPastSaving(character);

/** From fatigue or injury; the mortally wounded and the dead count too. */
export function isUnconscious(character: GurpsCharacter): boolean {
  const { exhausted, knockedOut, mortallyWounded } = character.play;
  return (
    exhausted === 'unconscious' ||
    knockedOut ||
    mortallyWounded ||
    isAtFpFloor(character) ||
    isDead(character)
  );
}

/** Unconscious, or awake but collapsed. */
export const isOutOfAction = (character: GurpsCharacter): boolean =>
  character.play.exhausted !== null || isUnconscious(character);

/** Why the character can take no action, if so. */
export function incapacity(character: GurpsCharacter): string | null {
  const { name, play } = character;
  if (isDead(character)) return `${name} is dead.`;
  if (play.mortallyWounded) return `${name} is mortally wounded.`;
  if (isUnconscious(character)) return `${name} is unconscious.`;
  if (play.exhausted) return `${name} has collapsed.`;
  return play.stunned ? `${name} is stunned, and can only defend.` : null;
}

/** The HP that make one point of shock, or one day's healing. */
export const hpStep = ({ attributes: { hp } }: GurpsSheet): number => Math.max(1, Math.floor(hp / 10));

export const isCrippled = ({ play }: GurpsCharacter, abilityId: string): boolean =>
  play.crippled.some((row) => row.abilityId === abilityId);

/** The rows of a list in play, such as what is kept up, but for one ability's. */
export const besides = <Row extends { abilityId: string }>(rows: Row[], abilityId: string): Row[] =>
  rows.filter((row) => row.abilityId !== abilityId);

/** The names of the abilities being kept up. */
export const holding = ({ sheet, play }: GurpsCharacter): string[] =>
  play.kept.map((kept) => abilityById(sheet, kept.abilityId).name);
