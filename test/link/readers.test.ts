import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkReachable, dialled } from '~/link/address';
import { DOCUMENTS } from '~/link/documents';
import { readEnvelope, writeEnvelope } from '~/link/envelope';
import { readInvitation, writeInvitation } from '~/link/invitation';
import { checkDigits, newKeyPair, newSecret, pairKey } from '~/link/keys';
import { seal, unseal } from '~/link/seal';
import { MOST_MESSAGE_BYTES } from '~/link/topics';
import { FORMAT } from '~/rules/common/character';
import { unlessRefused } from '~/rules/common/refusal';

const APP = 'https://example.org/mindkeep/';
const relay = (url) => ({ url, user: '', password: '' });
const [gm, player, secret] = [newKeyPair(), newKeyPair(), newSecret()];
const invitation = { relay: relay('wss://example.org/mqtt'), secret, gmKey: gm.publicKey };
const text = writeInvitation(invitation, APP);

describe('an invitation', () => {
  test('is read back with any user name and password, even out of a chat message', () => {
    const word = fc.string({ unit: 'grapheme', maxLength: 12 });
    fc.assert(
      fc.property(word, word, (user, password) => {
        const sent = { ...invitation, relay: { ...invitation.relay, user, password } };
        expect(readInvitation(`Join us: “${writeInvitation(sent, APP)}”.\n`)).toEqual(sent);
      }),
    );
  });

  test('is the app’s own address, with nothing for a server to see', () => {
    const { origin, pathname, search, hash } = new URL(text);
    expect(origin + pathname + search).toBe(APP);
    expect(hash).toContain(secret);
  });

  test('can be told by 2.0.0, which reads what follows this prefix, to be newer', () => {
    expect(new URLSearchParams(text.split('mindkeep:join?')[1]).get('format')).toBe(`${FORMAT}`);
    expect(() => readInvitation(`mindkeep:join?format=2&secret=${secret}`)).toThrow('The GM has an older');
  });

  test('cut short anywhere is refused', () => {
    for (let end = 0; end < text.length; end++)
      expect(unlessRefused(() => readInvitation(text.slice(0, end)))).toBeNull();
  });

  test('damaged in any way is refused, or still names a relay and two keys', () => {
    const damaged = fc
      .tuple(fc.nat(text.length), fc.nat(20), fc.string({ unit: 'binary' }))
      .map(([at, cut, extra]) => text.slice(0, at) + extra + text.slice(at + cut));
    fc.assert(
      fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (input) => {
        const read = unlessRefused(() => readInvitation(input));
        if (!read) return;
        expect(new URL(read.relay.url).protocol).toMatch(/^wss?:$/);
        expect(read.secret + read.gmKey).toMatch(/^[0-9a-f]{96}$/);
      }),
      { numRuns: 2_000 },
    );
  });

  test('in another format says which side must update', () => {
    const inFormat = (format) => () => readInvitation(text.replace(`format=${FORMAT}`, `format=${format}`));
    expect(inFormat(FORMAT + 1)).toThrow('Update Mindkeep on this device');
    expect(inFormat(FORMAT - 1)).toThrow('The GM has an older Mindkeep');
  });
});

test('the four digits agree only where both ends have the same GM', () => {
  const onTablet = (gmKey) => checkDigits({ role: 'player', secret, gmKey }, player.publicKey);
  const onGmScreen = checkDigits({ role: 'gm', secret, ...gm }, player.publicKey);
  expect(onTablet(gm.publicKey)).toBe(onGmScreen);
  // One other key in 10,000 gives the same digits.
  expect([1, 2, 3].map(() => onTablet(newKeyPair().publicKey))).not.toEqual(Array(3).fill(onGmScreen));
});

describe('a relay’s address', () => {
  test('over ws:// is refused on an HTTPS page, unless it is this machine', () => {
    const page = 'https://example.org/mindkeep/';
    expect(() => checkReachable(relay('ws://192.0.2.1:7446/relay'), page)).toThrow(
      'This page came over HTTPS',
    );
    expect(() => checkReachable(relay('ws://127.0.0.1:7446/relay'), page)).not.toThrow();
    expect(() => checkReachable(relay('example.org'), page)).toThrow('starts with wss://');
  });

  test('that the GM knows as 127.0.0.1 is reached at the address that served the page', () => {
    const own = relay('ws://127.0.0.1:7446/relay');
    expect(dialled(own, 'http://192.0.2.1:7446/#/table').url).toBe('ws://192.0.2.1:7446/relay');
    expect(dialled(own, 'https://example.org/')).toBe(own);
  });
});

describe('a sealed message', () => {
  const key = pairKey(gm.privateKey, player.publicKey, secret);
  const message = seal(key, 'topic', 7, 'Force Ward');

  test('opens only for its pair, with the secret, on its own topic', () => {
    expect(unseal(pairKey(player.privateKey, gm.publicKey, secret), 'topic', message)).toEqual({
      serial: 7,
      text: 'Force Ward',
    });
    expect(unseal(key, 'other', message)).toBeNull();
    expect(unseal(pairKey(player.privateKey, gm.publicKey, newSecret()), 'topic', message)).toBeNull();
    expect(unseal(pairKey(newKeyPair().privateKey, gm.publicKey, secret), 'topic', message)).toBeNull();
  });

  test('does not open with any byte changed or missing, its serial included', () => {
    for (let at = 0; at < message.length; at++) {
      expect(unseal(key, 'topic', message.with(at, message[at] ^ 1))).toBeNull();
      expect(unseal(key, 'topic', message.slice(0, at))).toBeNull();
    }
  });

  test('is never made of random bytes, or past the size limit', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => unseal(key, 'topic', bytes) === null),
    );
    expect(unseal(key, 'topic', seal(key, 'topic', 1, 'x'.repeat(MOST_MESSAGE_BYTES)))).toBeNull();
  });
});

test('a document’s reader takes any text without throwing, and passes only what its schema allows', () => {
  const schemas = fc.constantFrom(...DOCUMENTS.up.values(), ...DOCUMENTS.down.values());
  const texts = fc.oneof(fc.string(), fc.json(), fc.jsonValue().map(writeEnvelope));
  fc.assert(
    fc.property(texts, schemas, (input, schema) => {
      const read = readEnvelope(input, schema);
      if (read && 'body' in read) expect(readEnvelope(writeEnvelope(read.body), schema)).toEqual(read);
    }),
    { numRuns: 2_000 },
  );
  expect(readEnvelope(`${'['.repeat(100_000)}${']'.repeat(100_000)}`, DOCUMENTS.up.get('notes'))).toBeNull();
});
