import { isEqual } from 'es-toolkit';
import * as v from 'valibot';
import { int, list, string } from '~/rules/common/data/fields';
import { readEnvelope, writeEnvelope } from './envelope';
import { Parts, splitDocument } from './parts';
import { seal, unseal } from './seal';

export const PULSE = 'pulse';

const Serial = int(0, Number.MAX_SAFE_INTEGER);

/** Sent on connecting and at each tick. */
const Pulse = v.object({
  /** The hash of the sender's last will, so only the relay can say that it has gone. */
  session: string(64),
  /** The serial of the last pulse that the sender heard, so an old one that is played again proves nothing. */
  answers: Serial,
  /** The serials that it has stored, so whatever was lost is sent again. */
  holds: list(v.tuple([string(16), Serial]), 64),
  /** Its documents that are too large to send. */
  withholds: list(string(16), 64),
});
type Pulse = v.InferOutput<typeof Pulse>;

/** A peer is live while it has answered a pulse sent within this many ticks. */
const TICKS_TO_ANSWER = 5;

/** `ticksToArrive` counts down from sending. Until it runs out, the peer cannot be expected to hold the document. */
type Outgoing = { body: unknown; serial: number; ticksToArrive: number; isTooLarge?: boolean };

type Wire = {
  key: Uint8Array;
  topicFor: (name: string) => string;
  nextSerial: () => number;
  /** The hash of this connection's last will. */
  session: () => string;
  publish: (topic: string, ...messages: Uint8Array[]) => void;
};

/** The documents that this device and one other exchange. */
export class Peer {
  /** The serial of each document stored from the peer. */
  readonly held = new Map<string, number>();
  /** Set while the peer writes in a format that this device does not. */
  otherFormat: number | null = null;

  readonly #outgoing = new Map<string, Outgoing>();
  readonly #parts = new Parts();
  #pulse: Pulse | null = null;
  #pulseSerial = 0;
  /** Where this device's serials stood at its latest ticks on this connection, oldest first. */
  #marks = [0];
  #toldWithheld: string[] = [];

  constructor(private readonly wire: Wire) {
    this.disconnected();
  }

  /** `gone` holds the hashes of the last wills that the relay has sent. */
  isLive = (gone: ReadonlySet<string>): boolean =>
    !!this.#pulse && !gone.has(this.#pulse.session) && this.#pulse.answers > Math.min(...this.#marks);

  #withheld = (): string[] =>
    [...this.#outgoing].flatMap(([name, { isTooLarge }]) => (isTooLarge ? name : []));

  /** The documents that either end cannot send. */
  tooLarge = (): string[] => [...this.#withheld(), ...(this.#pulse?.withholds ?? [])];

  /** Sends the documents that differ from last time, once the peer has shown that it is at this table. */
  update(documents: Record<string, unknown>): void {
    for (const [name, body] of Object.entries(documents)) {
      const last = this.#outgoing.get(name);
      if (last && isEqual(last.body, body)) continue;
      const outgoing = { body, serial: this.wire.nextSerial(), ticksToArrive: 0 };
      this.#outgoing.set(name, outgoing);
      if (this.#pulse) this.#send(name, outgoing);
    }
    for (const name of this.#outgoing.keys()) if (!(name in documents)) this.#outgoing.delete(name);
    if (!isEqual(this.#withheld(), this.#toldWithheld)) this.sendPulse();
  }

  #send(name: string, outgoing: Outgoing): void {
    if (outgoing.isTooLarge) return;
    outgoing.ticksToArrive = this.say(name, outgoing.body, outgoing.serial);
    outgoing.isTooLarge = outgoing.ticksToArrive === 0;
  }

  /** Sends every document, whether or not the peer has been heard from. */
  sendAll(): void {
    for (const [name, outgoing] of this.#outgoing) this.#send(name, outgoing);
  }

  /** Sends a document once, and says how many messages that took: none, if it is too large. */
  say(name: string, body: unknown, serial = this.wire.nextSerial()): number {
    const topic = this.wire.topicFor(name);
    const parts = splitDocument(writeEnvelope(body)) ?? [];
    this.wire.publish(topic, ...parts.map((part) => seal(this.wire.key, topic, serial, part)));
    return parts.length;
  }

  sendPulse(): void {
    this.#toldWithheld = this.#withheld();
    this.say(PULSE, {
      session: this.wire.session(),
      answers: this.#pulseSerial,
      holds: [...this.held],
      withholds: this.#toldWithheld,
    } satisfies Pulse);
  }

  tick(): void {
    this.#marks = [...this.#marks, this.wire.nextSerial()].slice(-TICKS_TO_ANSWER);
    for (const outgoing of this.#outgoing.values()) outgoing.ticksToArrive--;
  }

  disconnected(): void {
    this.#pulse = null;
    this.#marks = [this.wire.nextSerial()];
  }

  /** A document that is genuine, whole, newer than the one held, and well formed. */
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
    const { serial } = opened;
    const text = this.#parts.add(name, serial, opened.text);
    const read = text && readEnvelope(text, schema);
    if (!read) return null;
    if (name === PULSE) {
      this.#pulseSerial = serial;
      // One that is older than a stored document may be from before the peer updated.
      const isCurrent = serial > Math.max(0, ...this.held.values());
      this.otherFormat = 'otherFormat' in read && isCurrent ? read.otherFormat : null;
    }
    return 'body' in read ? { serial, body: read.body } : null;
  }

  /** Takes in a pulse, and sends what the peer lacks. Says whether it came from a new connection. */
  hearPulse(topic: string, message: Uint8Array): 'ignored' | 'same' | 'new' {
    const pulse = this.open(topic, PULSE, message, Pulse)?.body as Pulse | undefined;
    if (!pulse) return 'ignored';
    const isNew = pulse.session !== this.#pulse?.session;
    this.#pulse = pulse;
    const holds = new Map(pulse.holds);
    for (const [name, outgoing] of this.#outgoing) {
      if ((holds.get(name) ?? 0) < outgoing.serial && (isNew || outgoing.ticksToArrive <= 0))
        this.#send(name, outgoing);
    }
    return isNew ? 'new' : 'same';
  }
}
