import { create } from 'zustand';

/** `ready` once every page and font has been cached. */
export const useOffline = create(() => ({ ready: false }));

/** Plain http on a home network has no service worker; the app then works online only. */
export async function workOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register('./sw.js');
  await navigator.serviceWorker.ready;
  useOffline.setState({ ready: true });
}
