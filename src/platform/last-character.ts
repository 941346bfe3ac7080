import { prefer, preference } from './preference';

type LastCharacter = { id: string };

/** Not in IndexedDB, because it is wanted before the database opens. */
export const lastCharacter = (): LastCharacter | null => preference('last');

export const rememberCharacter = (last: LastCharacter): void => prefer('last', last);
