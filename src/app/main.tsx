import '~/ui/base.css';
import { RouterProvider } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { workOffline } from '~/platform/offline';
import { persistAfterFirstSave } from '~/platform/persistence';
import { followTheme } from '~/platform/theme';
import { leaveField, prepareToWrite } from '~/store/actions';
import { followOtherTabs } from '~/store/tabs';
import { router } from './routes';

// Once cached, the fonts can be there for the first layout. On a first visit they would slow the scripts down.
if (navigator.serviceWorker?.controller) {
  for (const font of ['400 1em Inter', '600 1em Inter', '600 1em Fraunces'])
    document.fonts.load(font).catch(console.warn);
}
followTheme();
followOtherTabs();
persistAfterFirstSave();
document.addEventListener('focusout', leaveField);

async function listenToKeys(): Promise<void> {
  const { listenForShortcuts } = await import('~/features/shortcuts/shortcuts');
  listenForShortcuts(() => router.navigate({ to: '/characters' }));
}

/** What the first screen does not need waits until it has been painted. */
function App(): ReactElement {
  useEffect(() => {
    const soon = (start: () => Promise<unknown>) => (): unknown => start().catch(console.warn);
    setTimeout(soon(listenToKeys), 100);
    setTimeout(soon(workOffline), 100);
    // It brings most of the app with it, so it lets the fonts go first, unless a finger is already down.
    setTimeout(soon(prepareToWrite), 1_000);
    document.addEventListener('pointerdown', soon(prepareToWrite), { once: true });
  }, []);
  return <RouterProvider router={router} />;
}

const root = document.getElementById('root');
// Loading first means one render, of the finished page, and no pending state.
if (root) router.load().finally(() => createRoot(root).render(<App />));
