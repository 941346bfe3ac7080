/** Keeps the screen on, where the browser allows it, until the function returned is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // The browser drops the lock whenever the page is hidden.
  const take = (): void => {
    if (document.visibilityState !== 'visible' || !('wakeLock' in navigator)) return;
    release();
    // A refusal, as on a low battery, only means that the screen may dim.
    lock = navigator.wakeLock.request('screen').catch(() => undefined);
  };
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    release();
  };
}
