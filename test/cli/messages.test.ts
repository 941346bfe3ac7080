import decodeQR from 'qr/decode.js';
import { expect, test } from 'vitest';
import { announcement, whyNotListening } from '~/cli/messages';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const ALONE = { lo: [v4('127.0.0.1', true)], unplugged: [v4('169.254.3.4')] };
const NETWORKED = { ...ALONE, wifi: [v4('192.0.2.7'), { address: 'fe80::1', family: 'IPv6' }] };

const said = (host, bound = host, { cert, interfaces = NETWORKED } = {}) =>
  announcement({ port: '7446', host, cert }, bound, interfaces);
const addresses = (text) => text.match(/https?:\S+/g);

test.each([
  ['0.0.0.0', '0.0.0.0', ['http://127.0.0.1:7446/', 'http://192.0.2.7:7446/']],
  ['0::0', '::', ['http://127.0.0.1:7446/', 'http://192.0.2.7:7446/']],
  ['den.example', '192.0.2.7', ['http://den.example:7446/', 'http://den.example:7446/']],
  ['2001:db8::7', '2001:db8::7', ['http://[2001:db8::7]:7446/', 'http://[2001:db8::7]:7446/']],
])('--host %s names an address for other devices, and says what needs HTTPS', (host, bound, expected) => {
  expect(addresses(said(host, bound))).toEqual(expected);
  expect(said(host, bound)).toContain('need HTTPS');
});

test.each([
  ['127.0.0.1', '127.0.0.1'],
  ['localhost', '::1'],
  // Debian gives a computer's own name this address.
  ['den', '127.0.1.1'],
])('--host %s is this computer only, and says how to open it up', (host, bound) => {
  expect(addresses(said(host, bound))).toEqual([`http://${host}:7446/`]);
  expect(said(host, bound)).toContain('--host 0.0.0.0');
});

test('with a certificate, every address is HTTPS', () => {
  const text = said('0.0.0.0', '0.0.0.0', { cert: 'cert.pem' });
  expect(addresses(text)).toEqual(['https://127.0.0.1:7446/', 'https://192.0.2.7:7446/']);
  expect(text).not.toContain('need HTTPS');
});

test('a home network comes first, and its address is drawn as a QR code', () => {
  const interfaces = { containers: [v4('172.17.0.1')], vpn: [v4('10.8.0.2')], wifi: [v4('192.168.1.7')] };
  const text = said('0.0.0.0', '0.0.0.0', { interfaces });
  expect(addresses(text).map((url) => new URL(url).hostname)).toEqual([
    '127.0.0.1',
    '192.168.1.7',
    '10.8.0.2',
    '172.17.0.1',
  ]);

  // Each character is two squares, one above the other, and is drawn here four pixels wide.
  const lines = text.split('\n').filter((line) => line.includes('█') || line.includes('▀'));
  const squares = lines.flatMap((line) =>
    ['█▀', '█▄'].map((lit) => [...line].map((mark) => lit.includes(mark))),
  );
  const pixels = squares.flatMap((row) =>
    Array(4)
      .fill(row.flatMap((isLit) => Array(16).fill(isLit ? 255 : 0)))
      .flat(),
  );
  const image = { width: squares[0].length * 4, height: squares.length * 4, data: Uint8Array.from(pixels) };
  expect(decodeQR(image)).toBe('http://192.168.1.7:7446/');
});

test('a computer on no network says so', () => {
  const text = said('0.0.0.0', '0.0.0.0', { interfaces: ALONE });
  expect(addresses(text)).toEqual(['http://127.0.0.1:7446/']);
  expect(text).toContain('on no network');
});

test.each(['EADDRNOTAVAIL', 'ENOTFOUND'])('%s is put in plain words', (code) => {
  expect(whyNotListening({ port: '7446', host: 'den' }, { code, message: code })).toContain(
    '"den" is not an address of this computer',
  );
});
