import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { enqueue } from '~/store/engine/queue';

/** `ready` once every page and font has been cached; `update` once a newer build has been too. */
export const useOffline = create(() => ({ ready: false, update: false }));

const reloadOnceSaved = (): Promise<void> => enqueue(async () => location.reload());

let startNewBuild: () => Promise<void>;

/** Plain http on a home network has no service worker; the app then works online only. */
export function workOffline(): void {
  startNewBuild = registerSW({
    onNeedRefresh() {
      useOffline.setState({ update: true });
      // The new build's worker deletes this one's files, so every tab reloads, whichever asked for it.
      navigator.serviceWorker.oncontrollerchange = reloadOnceSaved;
    },
    // Its own reload would not wait for a save, and skips the tab that first installed the app.
    onNeedReload() {},
    async onRegisteredSW(_, registration) {
      // An installed app may go months without a page load. Offline, the check fails, and that is all.
      document.addEventListener(
        'visibilitychange',
        () => document.hidden || registration?.update().catch(() => {}),
      );
      await navigator.serviceWorker.ready;
      useOffline.setState({ ready: true });
    },
    onRegisterError: console.warn,
  });
}

export const applyUpdate = (): Promise<void> =>
  useOffline.getState().update ? startNewBuild() : reloadOnceSaved();
