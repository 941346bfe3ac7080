import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { MOST_MESSAGE_BYTES } from './topics';

const SERIAL_BYTES = 8;
const NONCE_BYTES = 24;
const HEADER_BYTES = SERIAL_BYTES + NONCE_BYTES;

/** The topic names the table, the device, the direction and the document, so a message opens nowhere else. */
const cipher = (key: Uint8Array, topic: string, header: Uint8Array): ReturnType<typeof xchacha20poly1305> =>
  xchacha20poly1305(key, header.slice(SERIAL_BYTES), concatBytes(header, utf8ToBytes(topic)));

/** A message is its serial, a random nonce, and the sealed text. */
export function seal(key: Uint8Array, topic: string, serial: number, text: string): Uint8Array {
  const header = concatBytes(new Uint8Array(SERIAL_BYTES), randomBytes(NONCE_BYTES));
  new DataView(header.buffer).setBigUint64(0, BigInt(serial));
  return concatBytes(header, cipher(key, topic, header).encrypt(utf8ToBytes(text)));
}

/** Null unless the message was sealed with this key, for this topic, and has not been changed. */
export function unseal(
  key: Uint8Array,
  topic: string,
  message: Uint8Array,
): { serial: number; text: string } | null {
  if (message.length > MOST_MESSAGE_BYTES) return null;
  try {
    const header = Uint8Array.from(message.subarray(0, HEADER_BYTES));
    const plain = cipher(key, topic, header).decrypt(Uint8Array.from(message.subarray(HEADER_BYTES)));
    const serial = Number(new DataView(header.buffer).getBigUint64(0));
    return Number.isSafeInteger(serial) ? { serial, text: new TextDecoder().decode(plain) } : null;
  } catch {
    return null;
  }
}
