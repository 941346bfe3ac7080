import { isEqual } from 'es-toolkit';
import { shallow } from 'zustand/shallow';
import { Exchange, type Outgoing, type Presence } from '~/link/exchange';
import { gmDocuments } from '~/link/gm-end';
import { received } from '~/link/inbox';
import { playerDocuments } from '~/link/player-end';
import type { Transport } from '~/link/transport';
import { LINK_TABLES, type Link, type Received, type Relay } from '~/schema/link';
import { load } from '~/store/engine/load';
import { isCharacter, type State, showAlert, useStore } from '~/store/store';
import { addStranger, dueInstructions, issueInstructions, receiveFromPlayer } from './gm';
import { withoutTime } from './notes';
import { dueWork, receiveFromGm } from './player';
import { usePresence } from './presence';
import { changeLink, clearLink, keepLink } from './rows';

/** Ends the link on the GM's device, or leaves it on a player's. The session then tells the others. */
export const unlink = (): Promise<unknown> => changeLink(clearLink);

function outgoing(link: Link, { lists, characters, latest }: State): Outgoing {
  const inbox = lists.linkInbox ?? [];
  const notes = lists.linkNotes?.map(withoutTime) ?? [];
  if (link.role === 'gm') {
    const { linkedCharacters: views = [], cards: names = [], encounters = [] } = lists;
    return gmDocuments({
      link,
      inbox,
      notes,
      views,
      encounters,
      names,
      live: usePresence.getState().live,
    });
  }
  const chosen = link.characterIds.map((id) => {
    const character = characters.get(id);
    return isCharacter(character) && character.binnedAt === null
      ? { character, entries: latest.get(id) ?? [] }
      : null;
  });
  return playerDocuments({ link, inbox, notes, chosen });
}

function showPresence(presence: Presence): void {
  const { lastLive, ...old } = usePresence.getState();
  if (isEqual(old, presence)) return;
  const now = Object.fromEntries(old.live.map((key) => [key, Date.now()]));
  usePresence.setState({ ...presence, lastLive: { ...lastLive, ...now } });
}

type SessionOptions = {
  transport: Transport;
  relay: Relay;
  /** The connection has dropped, or could not be made. */
  onClose: () => void;
  /** The link is over, or another tab has taken it. */
  onEnd: () => void;
};

/** Keeps the store and the other devices in step, for as long as this tab holds the link. It keeps no time. */
export class Session {
  readonly #exchange: Exchange;
  readonly #unsubscribe: (() => void)[];
  #inbox: readonly Received[];
  #seen: unknown[] = [];
  #work: 'idle' | 'busy' | 'failed' = 'idle';
  #isOver = false;

  /** Takes the link from any other tab. Resolves to undefined if there is none to take. */
  static async open(options: SessionOptions): Promise<Session | undefined> {
    const taken = await changeLink(async (draft) => {
      const old = await draft.tables.link.get('link');
      const link = old && { ...old, epoch: old.epoch + 1 };
      if (link) keepLink(draft, link);
      return link;
    });
    const link = taken?.value;
    if (!link) return undefined;
    await load(
      link.role === 'gm'
        ? { lists: [...LINK_TABLES, 'linkedCharacters', 'cards', 'encounters'] }
        : { lists: LINK_TABLES, characters: link.characterIds, latest: link.characterIds },
    );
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
      onPresence: showPresence,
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
      this.#wipeDismissed(link);
      [this.link, this.#inbox] = [link, lists.linkInbox ?? []];
      this.#exchange.update(outgoing(link, state));
      if (this.#work === 'idle') void this.#doDueWork(state);
    }
  }

  async #doDueWork({ lists }: State): Promise<void> {
    const { link } = this;
    const work =
      link.role === 'player'
        ? dueWork(link, this.#inbox)
        : dueInstructions(link, lists.linkRequests ?? [], this.#inbox) && issueInstructions;
    if (!work) return;
    this.#work = 'busy';
    // Storage that has just failed is not tried again until the next tick.
    this.#work = (await work()) ? 'idle' : 'failed';
    this.#seen = [];
    this.#sync();
  }

  #wipeDismissed(link: Link): void {
    if (link.role !== 'gm' || this.link.role !== 'gm') return;
    for (const { key, status } of link.devices) {
      const isGone = status === 'removed' || status === 'left';
      if (isGone && this.link.devices.find((old) => old.key === key)?.status !== status)
        this.#exchange.wipe(key);
    }
  }

  async #sayFarewell(): Promise<void> {
    const [link, exchange] = [this.link, this.#exchange];
    this.#end();
    if (link.role === 'gm') {
      for (const { key, status } of link.devices) {
        if (status === 'admitted' || status === 'asking')
          exchange.say(key, 'welcome', { status: 'ended', name: '' });
        exchange.wipe(key);
      }
    } else {
      const status = received(this.#inbox, link.gmKey, 'welcome')?.status;
      exchange.wipe(link.gmKey);
      if (status !== 'removed' && status !== 'ended') exchange.say(link.gmKey, 'goodbye', true);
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
