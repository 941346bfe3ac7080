import type { System } from '~/rules/character';
import { prefer, preference } from './preference';

type LastCharacter = { id: string; system: System };

/** Not in IndexedDB, because it is wanted before the database opens. */
export const lastCharacter = (): LastCharacter | null => preference('last');

export const rememberCharacter = (last: LastCharacter): void => prefer('last', last);
