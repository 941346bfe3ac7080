import { create } from 'zustand';
import { enqueue } from '~/store/queue';
import { PREVIOUS_BUILD } from './previous-build';

/** `ready` once every page and font has been cached; `update` once a newer build has been too. */
export const useOffline = create(() => ({ ready: false, update: false }));

/** Plain http on a home network has no service worker; the app then works online only. */
export async function workOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('./sw.js');
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) useOffline.setState({ update: true });
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();
  // An installed app may go months without a page load. Offline, the check fails, and that is all.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
  await navigator.serviceWorker.ready;
  useOffline.setState({ ready: true });
}

/** The new worker deletes this build's files, which other tabs still need for the pages they open next. */
async function keepThisBuild(scope: string): Promise<void> {
  const name = (await caches.keys()).find((key) => key.includes('precache') && key.endsWith(scope));
  if (!name) return;
  await caches.delete(PREVIOUS_BUILD);
  const [from, to] = await Promise.all([caches.open(name), caches.open(PREVIOUS_BUILD)]);
  for (const request of await from.keys()) {
    const response = request.url.includes('/assets/') && (await from.match(request));
    if (response) await to.put(request, response);
  }
}

/** Reloads this tab alone, into the newest build, once everything is saved. Other tabs carry on. */
export async function applyUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  const waiting = registration?.waiting;
  if (waiting) {
    await keepThisBuild(registration.scope).catch(console.warn);
    await new Promise((resolve) => {
      waiting.addEventListener('statechange', resolve);
      if (waiting.state === 'installed') waiting.postMessage({ type: 'SKIP_WAITING' });
      else resolve(undefined);
    });
  }
  await enqueue(async () => location.reload());
}
