// Runs before React and the rest, so that the browser fetches things while they are evaluated.
import { PLAY_CODE } from '~/features/play/code';
import { lastCharacter } from '~/platform/last-character';

const isBare = location.hash === '' || location.hash === '#/';

/** The character that this start reopens, unless the address asked for another page. */
export const resumed = isBare ? lastCharacter() : null;

// Set before the router reads it: a redirect would cost a second round of loading.
if (isBare)
  history.replaceState(null, '', resumed ? `#/characters/${encodeURIComponent(resumed.id)}` : '#/characters');

// Whatever fails here fails again, and is reported, when it is really needed.
if (resumed) {
  const code = PLAY_CODE[resumed.system]?.();
  // Cached by now, the fonts can be there for the first layout. On a first visit they would slow the scripts down.
  const fonts = ['400 1em Inter', '600 1em Inter', '600 1em Fraunces'].map((font) =>
    document.fonts.load(font),
  );
  Promise.allSettled([code, ...fonts]);
}
