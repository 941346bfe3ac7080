import type { Character, CharacterOf, System } from '~/rules/character';
import { D20_SCREENS } from './d20/screens';
import { GURPS_SCREENS } from './gurps/screens';
import type { SystemScreens } from './system-screens';

const SYSTEM_SCREENS: { [S in System]: SystemScreens<CharacterOf<S>> } = {
  d20: D20_SCREENS,
  gurps: GURPS_SCREENS,
};

/** The screens of the system that a character plays by. */
export const screensOf = <C extends Character>({ system }: Pick<C, 'system'>): SystemScreens<C> =>
  SYSTEM_SCREENS[system] as unknown as SystemScreens<C>;
