/// <reference types="node" />
import type { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
const EVERY_NETWORK = ['0.0.0.0', '::'];

type Asked = { port: string; host: string; cert?: string };
type Interfaces = ReturnType<typeof networkInterfaces>;

/** An adapter that has found no network gives itself an address in 169.254. */
const networkAddresses = (interfaces: Interfaces): string[] =>
  Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ internal, family, address }) => !internal && family === 'IPv4' && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);

/** What the command says once it listens. `bound` is the address that `host`, which may be a name, came to. */
export function announcement({ port, host, cert }: Asked, bound: string, interfaces: Interfaces): string {
  const url = (name: string): string =>
    `${cert ? 'https' : 'http'}://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  const isEverywhere = EVERY_NETWORK.includes(bound);
  const isShared = !/^(127\.|::1$)/.test(bound);
  const shared = isEverywhere ? networkAddresses(interfaces) : isShared ? [host] : [];
  const lines = [
    `Mindkeep is at ${url(isEverywhere ? LOOPBACK : host)}`,
    ...shared.map((name) => `On other devices, open ${url(name)}`),
    'Your browser keeps characters for this exact address. Another port or name is another, empty, store.',
  ];
  if (!isShared) lines.push('To link tablets on your network, start it with --host 0.0.0.0.');
  else if (shared.length === 0)
    lines.push('This computer is on no network that other devices can reach. Join one, and start it again.');
  else if (!cert) lines.push('Other devices need HTTPS (--cert and --key) to install it or use it offline.');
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
