import type { System } from '~/rules/character';
import { prefer, preference } from './preference';

export type LastCharacter = { id: string; system: System };

/** Not in IndexedDB, because it is wanted before the database opens. */
export const lastCharacter = (): LastCharacter | null => preference('last');

export const rememberCharacter = (last: LastCharacter): void => prefer('last', last);

/** The installed app's own address, which asks for no page in particular. */
export const isBareAddress = (): boolean => location.hash === '' || location.hash === '#/';
