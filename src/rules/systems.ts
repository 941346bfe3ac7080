import type { Character, CharacterOf, System } from './character';
import { loaded, type OnDemand, onDemand } from './common/on-demand';
import type { SystemRules } from './common/system';

/** A start at a character waits for that character's system alone. */
export const SYSTEM_RULES: { [S in System]: OnDemand<SystemRules<CharacterOf<S>>> } = {
  d20: onDemand(async () => (await import('./d20/system')).D20_RULES),
  gurps: onDemand(async () => (await import('./gurps/system')).GURPS_RULES),
};

/** The rules that a character plays by. */
export const rulesOf = <C extends Character>({ system }: C): SystemRules<C> =>
  loaded<unknown>(SYSTEM_RULES[system]) as SystemRules<C>;
