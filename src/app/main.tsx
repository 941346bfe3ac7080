import '~/ui/base.css';
import { RouterProvider } from '@tanstack/react-router';
import { createRoot } from 'react-dom/client';
import { workOffline } from '~/platform/offline';
import { persistAfterFirstSave } from '~/platform/persistence';
import { followTheme } from '~/platform/theme';
import { leaveField } from '~/store/actions';
import { followOtherTabs } from '~/store/tabs';
import { router } from './routes';

followTheme();
followOtherTabs();
persistAfterFirstSave();
document.addEventListener('focusout', leaveField);

async function listenToKeys(): Promise<void> {
  const { listenForShortcuts } = await import('~/features/shortcuts/shortcuts');
  listenForShortcuts(() => router.navigate({ to: '/characters' }));
}

const root = document.getElementById('root');
if (root) {
  // Loading first means one render, of the finished page, and no pending state.
  router.load().finally(() => {
    createRoot(root).render(<RouterProvider router={router} />);
    setTimeout(() => listenToKeys().catch(console.warn), 100);
    setTimeout(() => workOffline().catch(console.warn), 200);
  });
}
