import { MOST_DOCUMENT_BYTES, MOST_MESSAGE_BYTES } from './topics';

// A long document travels as several messages on its one topic, each starting with its place, as in "2/8 ".

/** The rest of a message is for its topic, its seal and its place. */
const PART_BYTES = MOST_MESSAGE_BYTES - 1_000;
const MOST_PARTS = Math.ceil(MOST_DOCUMENT_BYTES / PART_BYTES);
const PLACE = /^(\d+)\/(\d+) /;

const encoder = new TextEncoder();
const scratch = new Uint8Array(PART_BYTES);

/** The texts to send, or null for a document that is past the limit. */
export function splitDocument(text: string): string[] | null {
  const parts: string[] = [];
  for (let [at, bytes] = [0, 0]; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at), scratch);
    parts.push(text.slice(at, at + read));
    at += read;
    bytes += written;
    if (bytes > MOST_DOCUMENT_BYTES) return null;
  }
  return parts.length > 1 ? parts.map((part, i) => `${i + 1}/${parts.length} ${part}`) : parts;
}

/** Gathers the parts of the newest copy of each document, in whatever order they come. */
export class Parts {
  readonly #gathering = new Map<string, { serial: number; parts: (string | null)[] }>();

  /** The document's whole text, once this completes it. */
  add(name: string, serial: number, text: string): string | null {
    const place = PLACE.exec(text);
    if (!place) return text;
    const [number, count] = [Number(place[1]), Number(place[2])];
    const old = this.#gathering.get(name);
    if (number < 1 || number > count || count > MOST_PARTS || serial < (old?.serial ?? 0)) return null;
    const parts = old?.serial === serial ? old.parts : Array<string | null>(count).fill(null);
    parts[number - 1] = text.slice(place[0].length);
    this.#gathering.set(name, { serial, parts });
    if (parts.includes(null)) return null;
    this.#gathering.delete(name);
    return parts.join('');
  }
}
