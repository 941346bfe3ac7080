import type { Character, CharacterOf, System } from '~/rules/character';
import { loaded, type OnDemand, onDemand } from '~/rules/common/on-demand';
import { SYSTEM_RULES } from '~/rules/systems';
import type { SystemScreens } from './system-screens';

async function withRules<T>(system: System, screens: Promise<T>): Promise<T> {
  return (await Promise.all([screens, SYSTEM_RULES[system].load()]))[0];
}

/** Loading a system's screens loads its rules too. */
export const SYSTEM_SCREENS: { [S in System]: OnDemand<SystemScreens<CharacterOf<S>>> } = {
  d20: onDemand(async () => (await withRules('d20', import('./d20/screens'))).D20_SCREENS),
  gurps: onDemand(async () => (await withRules('gurps', import('./gurps/screens'))).GURPS_SCREENS),
};

/** For whatever may show any character. */
export const loadAllSystems = (): Promise<unknown> =>
  Promise.all(Object.values(SYSTEM_SCREENS).map((screens) => screens.load()));

/** The screens of the system that a character plays by. */
export const screensOf = <C extends Character>({ system }: Pick<C, 'system'>): SystemScreens<C> =>
  loaded<unknown>(SYSTEM_SCREENS[system]) as SystemScreens<C>;
