import { create } from 'zustand';
import { enqueue } from '~/store/engine/queue';

/**
 * `isPossible` is false over plain HTTP on a network, and with a certificate that the browser does not trust.
 * `ready` once every page and font has been cached; `update` once a newer build has been too.
 */
export const useOffline = create(() => ({
  isPossible: 'serviceWorker' in navigator,
  ready: false,
  update: false,
}));

const reloadOnceSaved = (): Promise<void> => enqueue(async () => location.reload());

/** Listens to every download, where workbox-window stops after the first, even one that fails. */
async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  function offerUpdate(): void {
    if (!registration.active || !registration.waiting) return;
    useOffline.setState({ update: true });
    // The new build's worker deletes this one's files, so every tab reloads, whichever asked for it.
    navigator.serviceWorker.oncontrollerchange = reloadOnceSaved;
  }
  function watchDownload(): void {
    if (registration.installing) registration.installing.onstatechange = offerUpdate;
  }
  registration.onupdatefound = watchDownload;
  watchDownload();
  offerUpdate();
  return registration;
}

/** Registering again mends a first download that failed. Offline, the check fails, and that is all. */
function checkForUpdate(): void {
  if (document.hidden) return;
  register()
    .then((registration) => registration.update())
    .catch(() => {});
}

export function workOffline(): void {
  if (import.meta.env.DEV || !useOffline.getState().isPossible) return;
  register().catch(() => useOffline.setState({ isPossible: false }));
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ isPossible: true, ready: true }));
  // An installed app may go months without a page load.
  document.addEventListener('visibilitychange', checkForUpdate);
  window.addEventListener('online', checkForUpdate);
}

export async function applyUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (useOffline.getState().update && registration?.waiting)
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  else await reloadOnceSaved();
}
