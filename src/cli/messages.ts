/// <reference types="node" />
import type { networkInterfaces } from 'node:os';
import encodeQR from 'qr';

export const LOOPBACK = '127.0.0.1';
const EVERY_NETWORK = ['0.0.0.0', '::'];

type Asked = { port: string; host: string; cert?: string };
type Interfaces = ReturnType<typeof networkInterfaces>;

/** Home networks first. The ranges after them are more often a VPN's or a virtual machine's. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^/];

/** An adapter that has found no network gives itself an address in 169.254. */
const networkAddresses = (interfaces: Interfaces): string[] =>
  Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ internal, family, address }) => !internal && family === 'IPv4' && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address)
    .sort((a, b) => rankOf(a) - rankOf(b));

const rankOf = (address: string): number => LIKELIEST.findIndex((range) => range.test(address));

const urlOf = ({ port, cert }: Asked, name: string): string =>
  `${cert ? 'https' : 'http'}://${name.includes(':') ? `[${name}]` : name}:${port}/`;

const isShared = (bound: string): boolean => !/^(127\.|::1$)/.test(bound);

/** Where other devices can open the app. `bound` is the address that `host`, which may be a name, came to. */
export function sharedAddresses(asked: Asked, bound: string, interfaces: Interfaces): string[] {
  if (!isShared(bound)) return [];
  const names = EVERY_NETWORK.includes(bound) ? networkAddresses(interfaces) : [asked.host];
  return names.map((name) => urlOf(asked, name));
}

/** `qr` draws the light squares, so on a terminal they are made white on black, whatever its theme. */
function terminalCode(address: string, isTerminal: boolean): string {
  const rows = encodeQR(address, 'ascii', { border: 2, ecc: 'low' }).trimEnd().split('\n');
  return rows.map((row) => (isTerminal ? `\u001b[97;40m${row}\u001b[0m` : row)).join('\n');
}

/** What the command says once it listens. */
export function announcement(
  asked: Asked,
  bound: string,
  interfaces: Interfaces,
  isTerminal = false,
): string {
  const shared = sharedAddresses(asked, bound, interfaces);
  const lines = [
    `Mindkeep is at ${urlOf(asked, EVERY_NETWORK.includes(bound) ? LOOPBACK : asked.host)}`,
    ...shared.flatMap((address, i) => [
      `On other devices, open ${address}`,
      ...(i === 0 ? [terminalCode(address, isTerminal)] : []),
    ]),
    'Your browser keeps characters for this exact address. Another port or name is another, empty, store.',
  ];
  if (!isShared(bound)) lines.push('To link tablets on your network, start it with --host 0.0.0.0.');
  else if (shared.length === 0)
    lines.push('This computer is on no network that other devices can reach. Join one, and start it again.');
  else if (!asked.cert)
    lines.push('Other devices need HTTPS (--cert and --key) to install it or use it offline.');
  return lines.join('\n');
}

export function whyNotListening({ port, host }: Asked, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EADDRINUSE')
    return (
      `port ${port} is in use. If Mindkeep is already running, use that one. Otherwise free the port: ` +
      'with --port and another number, the browser shows another, empty, store of characters.'
    );
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `"${host}" is not an address of this computer. --host 0.0.0.0 opens it to every network that it is on.`;
  return message;
}
