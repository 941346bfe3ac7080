import type { Character, CharacterOf, System } from './character';
import type { ChangeOption } from './common/effects/effects';
import type { SystemRules } from './common/system';
import { D20_RULES } from './d20/system';
import { GURPS_RULES } from './gurps/system';

const SYSTEM_RULES: { [S in System]: SystemRules<CharacterOf<S>> } = { d20: D20_RULES, gurps: GURPS_RULES };

/** The rules that a character plays by. */
export const rulesOf = <C extends Character>({ system }: C): SystemRules<C> =>
  SYSTEM_RULES[system] as unknown as SystemRules<C>;

export const changeOptionsOf = (system: System): readonly ChangeOption[] =>
  SYSTEM_RULES[system].changeOptions;
