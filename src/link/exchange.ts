import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Incoming, Link, Received, Relay } from '~/schema/link';
import { DOCUMENTS } from './documents';
import { clientName, hashOf, pairKey, randomHex, tableName } from './keys';
import { Peer, PULSE } from './peer';
import { type Direction, parseTopic, topicText } from './topics';
import type { Closing, Connection, Transport } from './transport';

/** Who is in touch. Devices are named by their public keys. */
export type Presence = {
  relay: 'connecting' | 'open' | Closing;
  live: string[];
  /** The relay has had time to pass on what it keeps from the other end, even a last will, and had nothing. */
  isDeserted: boolean;
  otherFormats: { peer: string; format: number }[];
  /** The documents, of either end, that are past the size limit and were not sent. */
  tooLarge: { peer: string; name: string }[];
};

/** What to say to each device. One that is `silent` gets no pulse, is not listened to, and is wiped from the relay. */
export type Outgoing = Map<string, { documents: Record<string, unknown>; silent?: boolean }>;

type ExchangeOptions = {
  link: Link;
  relay: Relay;
  inbox: Received[];
  transport: Transport;
  /** Stores a document, and resolves to whether it did. If not, the document comes again. */
  store: (document: Incoming) => Promise<boolean>;
  /** On the GM's device: one that holds the invitation has spoken for the first time. */
  onStranger: (peer: string) => void;
  onPresence: (presence: Presence) => void;
  onClose: () => void;
};

const GONE = 'gone';
const NOTHING = new Uint8Array();
const SERIALS_PER_EPOCH = 2 ** 30;
const MOST_WILLS = 200;
const MOST_STRANGERS = 20;

/** One device's end of a link: it seals, sends and checks documents. It keeps no time, and stores nothing itself. */
export class Exchange {
  readonly #peers = new Map<string, Peer>();
  readonly #gone = new Set<string>();
  /** The silent devices whose topics this connection has cleared. */
  readonly #wiped = new Set<string>();
  readonly #table: string;
  readonly #sends: Direction;
  readonly #hears: Direction;
  #outgoing: Outgoing = new Map();
  #serial: number;
  #connection: Connection | null = null;
  #relay: Presence['relay'] = 'connecting';
  #session = '';
  /** What this connection has brought: `nothing` once a tick has gone by without a message. */
  #brought: 'unknown' | 'nothing' | 'something' = 'unknown';

  constructor(private readonly options: ExchangeOptions) {
    const { link } = options;
    this.#table = tableName(link.secret);
    this.#serial = link.epoch * SERIALS_PER_EPOCH;
    [this.#sends, this.#hears] = link.role === 'gm' ? ['down', 'up'] : ['up', 'down'];
  }

  #topic = (device: string, direction: Direction, name: string): string =>
    topicText({ table: this.#table, device, direction, name });

  /** A pair's topics are named after the player's device. */
  #deviceOf = (peer: string): string =>
    this.options.link.role === 'gm' ? peer : this.options.link.publicKey;

  #isHeeded = (peer: string): boolean => this.#outgoing.has(peer) && !this.#outgoing.get(peer)?.silent;

  #publish = (topic: string, ...messages: Uint8Array[]): void => {
    if (this.#relay === 'open') this.#connection?.publish(topic, ...messages);
  };

  /** Null if the key is not a usable one. */
  #newPeer(key: string): Peer | null {
    const { link, inbox } = this.options;
    try {
      const peer = new Peer({
        key: pairKey(link.privateKey, key, link.secret),
        topicFor: (name) => this.#topic(this.#deviceOf(key), this.#sends, name),
        nextSerial: () => ++this.#serial,
        session: () => this.#session,
        publish: this.#publish,
      });
      for (const row of inbox) if (row.peer === key) peer.held.set(row.name, row.serial);
      return peer;
    } catch {
      return null;
    }
  }

  /** Opens a connection, in place of any that there was. */
  connect(): void {
    this.drop();
    const { link, relay, transport, onClose } = this.options;
    const isGm = link.role === 'gm';
    const will = randomHex(16);
    this.#session = hashOf(utf8ToBytes(will));
    const connection = transport({
      relay,
      clientId: clientName(link.privateKey),
      subscriptions: isGm
        ? [this.#topic('+', 'up', '+')]
        : [this.#topic('gm', 'down', GONE), this.#topic(link.publicKey, 'down', '+')],
      will: { topic: this.#topic(isGm ? 'gm' : link.publicKey, this.#sends, GONE), payload: will },
      onOpen: () => {
        if (this.#connection !== connection) return;
        this.#relay = 'open';
        for (const key of this.#peers.keys()) this.#pulse(key);
        this.#announce();
      },
      onMessage: (topic, payload) => {
        if (this.#connection === connection) this.#receive(topic, payload);
      },
      onClose: (why) => {
        if (this.#connection !== connection) return;
        this.#relay = why;
        this.drop();
        onClose();
      },
    });
    this.#connection = connection;
  }

  /** Closes the connection as a tablet that falls asleep would. */
  drop(): void {
    const connection = this.#connection;
    this.#connection = null;
    this.#brought = 'unknown';
    this.#wiped.clear();
    connection?.drop();
    if (this.#relay === 'open') this.#relay = 'connecting';
    for (const peer of this.#peers.values()) peer.disconnected();
    this.#announce();
  }

  /** Says what each device should now hold. */
  update(outgoing: Outgoing): void {
    const before = this.#outgoing;
    this.#outgoing = outgoing;
    for (const key of before.keys()) if (!outgoing.has(key)) this.#peers.delete(key);
    for (const [key, { documents, silent }] of outgoing) {
      const peer = this.#peers.get(key) ?? this.#newPeer(key);
      if (!peer) continue;
      this.#peers.set(key, peer);
      if (!before.has(key)) this.#pulse(key);
      peer.update(documents);
      if (silent && before.has(key) && !before.get(key)?.silent) this.#wipeSilent(key);
    }
    this.#announce();
  }

  tick(): void {
    if (this.#relay === 'open' && this.#brought === 'unknown') this.#brought = 'nothing';
    for (const [key, peer] of this.#peers) {
      peer.tick();
      this.#pulse(key);
    }
    this.#announce();
  }

  #pulse(key: string): void {
    if (this.#isHeeded(key)) this.#peers.get(key)?.sendPulse();
  }

  #receive(text: string, payload: Uint8Array): void {
    const { link } = this.options;
    const topic = parseTopic(text);
    if (topic?.table !== this.#table || topic.direction !== this.#hears || payload.length === 0) return;
    this.#brought = 'something';
    const key = link.role === 'gm' ? topic.device : link.gmKey;
    // It was dismissed while the relay was out of reach.
    if (this.#outgoing.get(key)?.silent && !this.#wiped.has(key)) this.#wipeSilent(key);
    if (topic.name === GONE) this.#hearWill(payload);
    else if (topic.name === PULSE) this.#hearPulse(key, text, payload);
    else if (this.#isHeeded(key)) void this.#hearDocument(key, topic.name, text, payload);
    this.#announce();
  }

  #hearWill(payload: Uint8Array): void {
    this.#gone.add(hashOf(payload));
    for (const oldest of [...this.#gone].slice(0, -MOST_WILLS)) this.#gone.delete(oldest);
  }

  #hearPulse(key: string, topic: string, payload: Uint8Array): void {
    const isKnown = this.#outgoing.has(key);
    const hasRoom = this.#peers.size < this.#outgoing.size + MOST_STRANGERS;
    const peer = this.#peers.get(key) ?? (hasRoom ? this.#newPeer(key) : null);
    const heard = peer?.hearPulse(topic, payload);
    if (!peer || (heard === 'ignored' && peer.otherFormat === null)) return;
    this.#peers.set(key, peer);
    if (!isKnown) this.options.onStranger(key);
    // A relay that has restarted no longer has ours.
    else if (heard === 'new') this.#pulse(key);
  }

  async #hearDocument(key: string, name: string, topic: string, payload: Uint8Array): Promise<void> {
    const [peer, schema] = [this.#peers.get(key), DOCUMENTS[this.#hears].get(name)];
    const document = peer && schema && peer.open(topic, name, payload, schema);
    if (!document || !(await this.options.store({ peer: key, name, ...document }))) return;
    peer.held.set(name, Math.max(peer.held.get(name) ?? 0, document.serial));
  }

  #announce(): void {
    const peers = [...this.#peers].filter(([key]) => this.#isHeeded(key));
    this.options.onPresence({
      relay: this.#relay,
      live: peers.filter(([, peer]) => peer.isLive(this.#gone)).map(([key]) => key),
      isDeserted: this.#brought === 'nothing',
      otherFormats: peers.flatMap(([key, { otherFormat }]) =>
        otherFormat === null ? [] : { peer: key, format: otherFormat },
      ),
      tooLarge: peers.flatMap(([key, peer]) => peer.tooLarge().map((name) => ({ peer: key, name }))),
    });
  }

  /** Sends one document now, whether or not the peer has been heard from. */
  say(key: string, name: string, body: unknown): void {
    this.#peers.get(key)?.say(name, body);
  }

  /** Clears the relay's copies of what this device and one other have said. */
  wipe(key: string): void {
    for (const direction of ['up', 'down'] as const) {
      for (const name of [...DOCUMENTS[direction].keys(), PULSE, GONE])
        this.#publish(this.#topic(this.#deviceOf(key), direction, name), NOTHING);
    }
  }

  /** Leaves only what tells the device that it has been dismissed. It clears that itself. */
  #wipeSilent(key: string): void {
    this.#wiped.add(key);
    this.wipe(key);
    this.#peers.get(key)?.sendAll();
  }

  /** Closes for good, leaving no last will. Resolves to whether the relay could be reached. */
  async finish(): Promise<boolean> {
    const [connection, wasOpen] = [this.#connection, this.#relay === 'open'];
    if (this.options.link.role === 'gm') this.#publish(this.#topic('gm', 'down', GONE), NOTHING);
    this.#connection = null;
    await connection?.finish();
    return wasOpen;
  }
}
