import { overMqtt } from '~/link/mqtt';
import type { Relay } from '~/schema/link';
import { reportFailedRead } from '~/store/engine/faults';
import { type PresenceState, usePresence } from './presence';
import { Session } from './session';

const TICK_MS = 10_000;
const RETRY_MS = { first: 250, growth: 1.2, longest: 5_000 };

/** Sent by the tab that holds the link. It says `released` as it closes. */
type TabMessage = PresenceState | 'released';

/**
 * Keeps this device connected until the returned function is called. Of several tabs, the one last brought to
 * the front holds the connection, and tells the others who is in touch.
 */
export function stayConnected(relay: Relay): () => void {
  const tabs = new BroadcastChannel('mindkeep-link');
  const tell = (message: TabMessage): void => tabs.postMessage(message);
  const stopping = new AbortController();
  let session: Session | undefined;
  let isHeld = false;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let wait = RETRY_MS.first;

  function reconnect(): void {
    clearTimeout(retry);
    session?.connect();
  }

  async function take(): Promise<void> {
    if (isHeld) return;
    isHeld = true;
    session = await Session.open({
      transport: overMqtt,
      relay,
      onClose() {
        retry = setTimeout(reconnect, wait);
        wait = Math.min(wait * RETRY_MS.growth, RETRY_MS.longest);
      },
      onEnd() {
        [session, isHeld] = [undefined, false];
      },
    }).catch((error) => void reportFailedRead(error));
    isHeld = session !== undefined;
    if (stopping.signal.aborted) session?.close();
  }

  /** A socket that has slept can look open long after the relay has given up on it. */
  function wake(): void {
    if (document.hidden) return;
    wait = RETRY_MS.first;
    if (session) reconnect();
    else void take();
  }

  const unsubscribe = usePresence.subscribe((presence) => {
    if (presence.relay === 'open') wait = RETRY_MS.first;
    if (session) tell(presence);
  });
  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data === 'released') void take();
    else if (!isHeld) usePresence.setState(data);
  };
  const ticks = setInterval(() => {
    session?.tick();
    if (session) tell(usePresence.getState());
  }, TICK_MS);
  const { signal } = stopping;
  document.addEventListener('visibilitychange', wake, { signal });
  window.addEventListener('online', wake, { signal });
  window.addEventListener('focus', take, { signal });
  window.addEventListener('pagehide', () => session && tell('released'), { signal });
  void take();

  return () => {
    stopping.abort();
    session?.close();
    clearInterval(ticks);
    clearTimeout(retry);
    unsubscribe();
    tabs.close();
  };
}
