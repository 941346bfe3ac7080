import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Link } from '~/schema/link';

/** Keys and secrets are stored and passed as hexadecimal text. */
export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

export const newSecret = (): string => randomHex(16);

type KeyPair = { privateKey: string; publicKey: string };

export function newKeyPair(): KeyPair {
  const { secretKey, publicKey } = x25519.keygen();
  return { privateKey: bytesToHex(secretKey), publicKey: bytesToHex(publicKey) };
}

const derive = (hex: string, purpose: string, bytes: number): string =>
  bytesToHex(hkdf(sha256, hexToBytes(hex), undefined, utf8ToBytes(`mindkeep ${purpose}`), bytes));

/** Names a table's topics. The relay sees this, and cannot work back from it to the secret. */
export const tableName = (secret: string): string => derive(secret, 'table', 16);

/** The same at each connection, so that the broker closes a device's old one. Nobody else can work it out. */
export const clientName = (privateKey: string): string => derive(privateKey, 'client', 11);

/** Four digits that a tablet and the GM's device both show. They differ if either has another key for the other. */
export function checkDigits(link: Link, playerKey: string): string {
  const gmKey = link.role === 'gm' ? link.publicKey : link.gmKey;
  return `${Number.parseInt(derive(link.secret + gmKey + playerKey, 'code', 4), 16) % 10_000}`.padStart(
    4,
    '0',
  );
}

export const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

/** The key that one player's device and the GM's share. Throws if the public key is not a usable one. */
export function pairKey(privateKey: string, otherPublicKey: string, secret: string): Uint8Array {
  const shared = x25519.getSharedSecret(hexToBytes(privateKey), hexToBytes(otherPublicKey));
  return hkdf(sha256, shared, hexToBytes(secret), utf8ToBytes('mindkeep pair'), 32);
}
