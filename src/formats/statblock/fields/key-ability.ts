import { upperFirst } from 'es-toolkit';
import { ABILITIES, type Ability } from '~/rules/d20/psi/power';

const NONE = 'no key ability';

export const keyAbilityWords = (ability: Ability | null): string => (ability ? upperFirst(ability) : NONE);

/** Undefined when the words name none. */
export const keyAbilityIn = (words = ''): Ability | null | undefined =>
  words === NONE ? null : ABILITIES.find((ability) => ability === words.toLowerCase());
