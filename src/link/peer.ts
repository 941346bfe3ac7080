import { isEqual } from 'es-toolkit';
import * as v from 'valibot';
import { int, list, string } from '~/rules/common/data/fields';
import { readEnvelope, writeEnvelope } from './envelope';
import { seal, unseal } from './seal';
import { MOST_MESSAGE_BYTES } from './topics';

export const PULSE = 'pulse';

/**
 * Sent on connecting and at each tick. `session` is the hash of the sender's last will, so only the relay can
 * say that it has gone. `holds` lists the serials that it has stored, so whatever was lost is sent again.
 */
const Pulse = v.object({
  session: string(64),
  holds: list(v.tuple([string(16), int(0, Number.MAX_SAFE_INTEGER)]), 64),
});
type Pulse = v.InferOutput<typeof Pulse>;

const SILENT_TICKS_ALLOWED = 4;

/** `onItsWay` is set from sending until the next tick, during which the peer cannot be expected to hold it. */
type Outgoing = { body: unknown; serial: number; onItsWay: boolean };

type Wire = {
  key: Uint8Array;
  topicFor: (name: string) => string;
  nextSerial: () => number;
  publish: (topic: string, payload: Uint8Array) => void;
};

/** The documents that this device and one other exchange. */
export class Peer {
  /** The serial of each document stored from the peer. */
  readonly held = new Map<string, number>();
  /** Set while the peer writes in a format that this device does not. */
  otherFormat: number | null = null;
  /** Whether a document for the peer is too large to send. */
  readonly tooLarge = new Set<string>();

  readonly #outgoing = new Map<string, Outgoing>();
  #pulse: Pulse | null = null;
  #pulseSerial = 0;
  #silentTicks = 0;

  constructor(private readonly wire: Wire) {}

  /** `gone` holds the hashes of the last wills that the relay has sent. */
  isLive = (gone: ReadonlySet<string>): boolean =>
    !!this.#pulse && !gone.has(this.#pulse.session) && this.#silentTicks < SILENT_TICKS_ALLOWED;

  /** Sends the documents that differ from last time, once the peer has shown that it is at this table. */
  update(documents: Record<string, unknown>): void {
    for (const [name, body] of Object.entries(documents)) {
      const last = this.#outgoing.get(name);
      if (last && isEqual(last.body, body)) continue;
      const outgoing = { body, serial: this.wire.nextSerial(), onItsWay: false };
      this.#outgoing.set(name, outgoing);
      if (this.#pulse) this.#send(name, outgoing);
    }
    for (const name of this.#outgoing.keys()) if (!(name in documents)) this.#outgoing.delete(name);
  }

  #send(name: string, outgoing: Outgoing): void {
    outgoing.onItsWay = true;
    this.say(name, outgoing.body, outgoing.serial);
  }

  /** Sends a document once. */
  say(name: string, body: unknown, serial = this.wire.nextSerial()): void {
    const topic = this.wire.topicFor(name);
    const message = seal(this.wire.key, topic, serial, writeEnvelope(body));
    if (message.length > MOST_MESSAGE_BYTES) this.tooLarge.add(name);
    else {
      this.tooLarge.delete(name);
      this.wire.publish(topic, message);
    }
  }

  sendPulse(session: string): void {
    this.say(PULSE, { session, holds: [...this.held] });
  }

  tick(): void {
    this.#silentTicks++;
    for (const outgoing of this.#outgoing.values()) outgoing.onItsWay = false;
  }

  disconnected(): void {
    this.#pulse = null;
    this.tick();
  }

  /** A document that is genuine, newer than the one held, and well formed. */
  open(
    topic: string,
    name: string,
    message: Uint8Array,
    schema: v.GenericSchema,
  ): { serial: number; body: unknown } | null {
    const opened = unseal(this.wire.key, topic, message);
    // After connecting again, the relay's copy of the last pulse is news.
    const newest = name === PULSE ? this.#pulseSerial - (this.#pulse ? 0 : 1) : (this.held.get(name) ?? 0);
    if (!opened || opened.serial <= newest) return null;
    const read = readEnvelope(opened.text, schema);
    if (!read) return null;
    if (name === PULSE) {
      this.#pulseSerial = opened.serial;
      this.otherFormat = 'otherFormat' in read ? read.otherFormat : null;
    }
    return 'body' in read ? { serial: opened.serial, body: read.body } : null;
  }

  /** Takes in a pulse, and sends what the peer lacks. Says whether it came from a new connection. */
  hearPulse(topic: string, message: Uint8Array): 'ignored' | 'same' | 'new' {
    const pulse = this.open(topic, PULSE, message, Pulse)?.body as Pulse | undefined;
    if (!pulse) return 'ignored';
    const isNew = pulse.session !== this.#pulse?.session;
    this.#pulse = pulse;
    this.#silentTicks = 0;
    const holds = new Map(pulse.holds);
    for (const [name, outgoing] of this.#outgoing) {
      if ((holds.get(name) ?? 0) < outgoing.serial && (isNew || !outgoing.onItsWay))
        this.#send(name, outgoing);
    }
    return isNew ? 'new' : 'same';
  }
}
