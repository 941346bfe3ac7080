import { difference, isEqual } from 'es-toolkit';
import { shallow } from 'zustand/shallow';
import { Exchange, type Presence } from '~/link/exchange';
import { received } from '~/link/inbox';
import type { Transport } from '~/link/transport';
import { isGone, type Link, type Received, type Relay } from '~/schema/link';
import { reportFailedRead } from '~/store/engine/faults';
import { load } from '~/store/engine/load';
import { type State, showAlert, useStore } from '~/store/store';
import { dueWork, markHeard, needsOf, outgoing, takeLink } from './ends';
import { addStranger, receiveFromPlayer } from './gm';
import { receiveFromGm } from './player';
import { usePresence } from './presence';
import { changeLink } from './rows';

/** With no tick for this long, the device has been asleep. */
const ASLEEP_MS = 30_000;

type SessionOptions = {
  transport: Transport;
  relay: Relay;
  /** The connection has dropped, or could not be made. */
  onClose: () => void;
  /** The link is over, or another tab has taken it. */
  onEnd: () => void;
};

/** Keeps the store and the other devices in step, for as long as this tab holds the link. It sets no timer. */
export class Session {
  readonly #exchange: Exchange;
  readonly #unsubscribe: (() => void)[];
  #inbox: readonly Received[];
  #seen: unknown[] = [];
  #work: 'idle' | 'busy' | 'failed' = 'idle';
  #isOver = false;
  #tickedAt = Date.now();

  /** Takes the link from any other tab. Resolves to undefined if there is none to take. */
  static async open(options: SessionOptions): Promise<Session | undefined> {
    const link = await takeLink();
    if (!link) return undefined;
    await load(needsOf(link));
    return new Session(link, options);
  }

  private constructor(
    private link: Link,
    private readonly options: SessionOptions,
  ) {
    const inbox = useStore.getState().lists.linkInbox ?? [];
    const receive = link.role === 'gm' ? receiveFromPlayer : receiveFromGm;
    this.#inbox = inbox;
    this.#exchange = new Exchange({
      ...options,
      link,
      inbox,
      store: async (document) => !!(await changeLink((draft) => receive(draft, document)))?.value,
      onStranger: addStranger,
      onPresence: (presence) => this.#show(presence),
    });
    const later = (): void => queueMicrotask(() => this.#sync());
    this.#unsubscribe = [useStore.subscribe(later), usePresence.subscribe(later)];
    later();
    this.connect();
  }

  connect(): void {
    if (!this.#isOver) this.#exchange.connect();
  }

  /** To be called every few seconds. It repairs whatever has been lost. */
  tick(): void {
    // A socket that has slept can look open long after the relay has given up on it.
    if (this.#hasSlept()) this.connect();
    this.#tickedAt = Date.now();
    if (this.#work === 'failed') this.#work = 'idle';
    this.#sync();
    if (!this.#isOver) this.#exchange.tick();
  }

  close(): void {
    this.#sync();
    if (this.#isOver) return;
    this.#end();
    this.#exchange.drop();
  }

  #hasSlept = (): boolean => Date.now() - this.#tickedAt > ASLEEP_MS;

  #show(presence: Presence): void {
    const { lastLive, ...old } = usePresence.getState();
    if (isEqual(old, presence)) return;
    // Whoever was live when this device fell asleep may have left at any time since.
    const lost = this.#hasSlept() ? [] : difference(old.live, presence.live);
    const now = Object.fromEntries(lost.map((key) => [key, Date.now()]));
    usePresence.setState({ ...presence, lastLive: { ...lastLive, ...now } });
    if (lost.length > 0 && !this.#isOver) void markHeard(lost);
  }

  #end(): void {
    this.#isOver = true;
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
    this.options.onEnd();
  }

  #sync(): void {
    const state = useStore.getState();
    const { lists, characters, latest } = state;
    const seen = [...Object.values(lists), characters, latest, usePresence.getState().live, this.#work];
    if (this.#isOver || shallow(seen, this.#seen)) return;
    this.#seen = seen;

    const [link] = lists.link ?? [];
    if (link?.publicKey !== this.link.publicKey) {
      void this.#sayFarewell();
    } else if (link.epoch !== this.link.epoch) {
      this.#end();
      this.#exchange.drop();
    } else {
      if (!isEqual(needsOf(link), needsOf(this.link))) load(needsOf(link)).catch(reportFailedRead);
      [this.link, this.#inbox] = [link, lists.linkInbox ?? []];
      this.#exchange.update(outgoing(link, state));
      if (this.#work === 'idle') void this.#doDueWork(state);
    }
  }

  async #doDueWork(state: State): Promise<void> {
    const work = dueWork(this.link, state);
    if (!work) return;
    this.#work = 'busy';
    // Storage that has just failed is not tried again until the next tick.
    this.#work = (await work()) ? 'idle' : 'failed';
    this.#seen = [];
    this.#sync();
  }

  async #sayFarewell(): Promise<void> {
    const [link, exchange] = [this.link, this.#exchange];
    this.#end();
    if (link.role === 'gm') {
      for (const device of link.devices) {
        if (!isGone(device)) exchange.say(device.key, 'welcome', { status: 'ended', name: '' });
        exchange.wipe(device.key);
      }
    } else {
      const status = received(this.#inbox, link.gmKey, 'welcome')?.status ?? 'asking';
      exchange.wipe(link.gmKey);
      if (status === 'asking' || status === 'admitted') exchange.say(link.gmKey, 'goodbye', true);
    }
    const wasHeard = await exchange.finish();
    usePresence.setState(usePresence.getInitialState());
    if (!wasHeard)
      showAlert(
        'This device is no longer linked. The relay could not be reached, so it may keep sealed copies, ' +
          'and the others will see this device as away.',
      );
  }
}
