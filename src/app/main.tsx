import './head-start';
import '~/ui/base.css';
import { RouterProvider } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { CharacterList } from '~/features/roster/RosterPage';
import { workOffline } from '~/platform/offline';
import { persistAfterFirstSave } from '~/platform/persistence';
import { followTheme } from '~/platform/theme';
import { leaveField } from '~/store/actions';
import { followOtherTabs } from '~/store/tabs';
import { ignoreDoubleTaps } from '~/ui/taps';
import { router } from './routes';

ignoreDoubleTaps();
followTheme();
followOtherTabs();
persistAfterFirstSave();
document.addEventListener('focusout', leaveField);

let shortcuts: Promise<typeof import('~/features/shortcuts/shortcuts')> | undefined;
const loadShortcuts = () => (shortcuts ??= import('~/features/shortcuts/shortcuts'));

// A key that is pressed before its code has arrived waits for it.
document.addEventListener('keydown', (event) =>
  loadShortcuts().then(
    ({ runShortcut }) => runShortcut(event, () => router.navigate({ to: '/characters' })),
    console.warn,
  ),
);

/** What the first screen does not need waits until it has been painted. */
function App(): ReactElement {
  useEffect(() => {
    // The router listens only from now on, and the address may have changed while the first page loaded.
    if (router.state.location.href !== router.history.location.href) router.load();
    setTimeout(() => workOffline().catch(console.warn), 100);
    // These bring most of the app with them, so they let the fonts go first, unless the player is quicker.
    new Promise((resolve) => {
      setTimeout(resolve, 1_000);
      for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, resolve, { once: true });
    })
      .then(() => Promise.all([loadShortcuts(), CharacterList.preload()]))
      .catch(console.warn);
  }, []);
  return <RouterProvider router={router} />;
}

const root = document.getElementById('root');
// Loading first means one render, of the finished page, and no pending state.
if (root) router.load().finally(() => createRoot(root).render(<App />));
