/** Keeps the screen on, where the browser allows it, until the function returned is called. */
export function keepAwake(): () => void {
  let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
  const take = (): void => {
    lock = lock.then((held) =>
      // A refusal, as on a low battery, only means that the screen may dim.
      held?.released === false ? held : navigator.wakeLock?.request('screen').catch(() => undefined),
    );
  };
  take();
  // The browser drops the lock whenever the page is hidden, and Safari may grant it again only on a tap.
  const listening = new AbortController();
  for (const type of ['visibilitychange', 'click']) {
    document.addEventListener(type, () => document.hidden || take(), { signal: listening.signal });
  }
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}
