import type { Kept } from '~/rules/gurps/schema';
import { type Ability, workingLevel } from './ability';

type Psi = { play: { kept: readonly Kept[]; jammed?: readonly string[] } };

/** An always-on ability that has lost to a Jam is off until it is used again. */
export const isJammed = ({ play }: Psi, abilityId: string): boolean => !!play.jammed?.includes(abilityId);

/** The level that an ability works at now: as it is kept up, which a gestalt or extra effort may have raised, or 0 while jammed. */
export const levelNow = (character: Psi, ability: Ability): number =>
  isJammed(character, ability.id)
    ? 0
    : workingLevel(ability, character.play.kept.find((row) => row.abilityId === ability.id)?.level);
