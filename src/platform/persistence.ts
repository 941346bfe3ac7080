import { useStore } from '~/store/store';

/** Asks the browser never to clear this site's storage unbidden. Plain http has no way to ask. */
export const askToPersist = async (): Promise<boolean> => (await navigator.storage?.persist?.()) ?? false;

/** Not at start: Firefox shows a prompt, which makes sense only once there is something to keep. */
export function persistAfterFirstSave(): void {
  const stop = useStore.subscribe((state, previous) => {
    if (previous.save !== 'saving' || state.save !== 'saved') return;
    stop();
    askToPersist().catch(console.warn);
  });
}

/** Safari clears a tab's storage after a week away, and shares none of it with the installed app. */
export function isAppleTab(): boolean {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };
  // An iPad says that it is a Mac.
  const isApple = /iPad|iPhone/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 0);
  return isApple && !standalone && !matchMedia('(display-mode: standalone)').matches;
}
