// Runs before React and the rest, so that the browser fetches things while they are evaluated.
import { lastCharacter } from '~/platform/last-character';

const isBare = location.hash === '' || location.hash === '#/';

/** The character that this start reopens, unless the address asked for another page. */
export const resumed = isBare ? lastCharacter() : null;

// Set before the router reads it: a redirect would cost a second round of loading.
if (isBare)
  history.replaceState(null, '', resumed ? `#/characters/${encodeURIComponent(resumed.id)}` : '#/characters');
