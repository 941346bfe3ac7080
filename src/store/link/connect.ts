import { overMqtt } from '~/link/mqtt';
import { steadyTimer } from '~/link/steady-timer';
import type { Relay } from '~/schema/link';
import { reportFailedRead } from '~/store/engine/faults';
import { markHeard } from './ends';
import { type PresenceState, usePresence } from './presence';
import { Retry } from './retry';
import { Session } from './session';

const TICK_MS = 10_000;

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
  let waits = new Retry();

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
        retry = setTimeout(reconnect, waits.closed(performance.now()));
      },
      onEnd() {
        [session, isHeld] = [undefined, false];
      },
    }).catch((error) => void reportFailedRead(error));
    isHeld = session !== undefined;
    if (stopping.signal.aborted) session?.close();
  }

  /** A hidden page may be frozen or closed without another word, and its socket with it. */
  function wake(): void {
    const { live } = usePresence.getState();
    if (document.hidden) {
      if (session && live.length > 0) void markHeard(live);
      return;
    }
    waits = new Retry();
    if (session) reconnect();
    else void take();
  }

  const unsubscribe = usePresence.subscribe((presence) => {
    if (presence.relay === 'open') waits.opened(performance.now());
    if (session) tell(presence);
  });
  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data === 'released') void take();
    else if (!isHeld) usePresence.setState(data);
  };
  const ticks = steadyTimer.set(() => {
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
    steadyTimer.clear(ticks);
    clearTimeout(retry);
    unsubscribe();
    tabs.close();
  };
}
