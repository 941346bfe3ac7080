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
