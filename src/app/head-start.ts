// Inlined in the page, so that the browser fetches and opens what a resumed character needs while React loads.

import { isBareAddress, lastCharacter } from '../platform/last-character';
import type { System } from '../rules/character';

declare const __PLAY_FILES__: Partial<Record<System, string[]>>;

const resumed = isBareAddress() && lastCharacter();

// Whatever fails here fails again, and is reported, when it is really needed.
if (resumed) {
  for (const href of __PLAY_FILES__[resumed.system] ?? [])
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }),
    );
  const storage = globalThis.indexedDB?.databases?.();
  // Cached by now, the fonts can be there for the first layout. On a first visit they would slow the scripts down.
  const fonts = ['400 1em Inter', '600 1em Inter', '600 1em Fraunces'].map((font) =>
    document.fonts.load(font),
  );
  Promise.allSettled([storage, ...fonts]);
}
