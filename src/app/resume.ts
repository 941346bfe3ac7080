import { isBareAddress, lastCharacter } from '~/platform/last-character';

/** The character that this start reopens, unless the address asked for another page. */
export const resumed = isBareAddress() ? lastCharacter() : null;

// Set before the router reads it: a redirect would cost a second round of loading.
if (isBareAddress())
  history.replaceState(null, '', resumed ? `#/characters/${encodeURIComponent(resumed.id)}` : '#/characters');
