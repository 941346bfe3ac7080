import '~/ui/base.css';
import { createHashHistory, RouterProvider } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { workOffline } from '~/platform/offline';
import { persistAfterFirstSave } from '~/platform/persistence';
import { followTheme } from '~/platform/theme';
import { takeOverFromClosedTabs } from '~/ui/kept';
import { ignoreDoubleTaps, tapWithoutFocus } from '~/ui/taps';
import { createAppRouter } from './routes';

ignoreDoubleTaps();
tapWithoutFocus();
takeOverFromClosedTabs();
followTheme();
persistAfterFirstSave();

// Hash history, because a static host in a sub-folder has no rewrites.
const router = createAppRouter(createHashHistory());

function App(): ReactElement {
  // The router listens only once it is rendered, and the address may have changed meanwhile.
  useEffect(() => {
    if (router.state.location.href !== router.history.location.href) void router.load();
  }, []);
  // The first page does not need the service worker, so its script waits until that page is drawn.
  useEffect(workOffline, []);
  return <RouterProvider router={router} />;
}

// Loading first means one render, of the finished page, and leaves the network to that page's files.
router.load().finally(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />));
