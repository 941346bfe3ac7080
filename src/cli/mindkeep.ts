#!/usr/bin/env node
/// <reference types="node" />
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ADDRESSES_HEADER } from '~/link/topics';
import { serveFiles } from './files';
import { announcement, LOOPBACK, sharedAddresses, whyNotListening } from './messages';
import { startRelay } from './relay';

const DEFAULT_PORT = '7446';

const HELP = `Usage: mindkeep [--port NUMBER] [--host ADDRESS] [--cert FILE --key FILE]

Serves Mindkeep to your browser, and relays between linked tablets.
Characters are kept by the browser, not by this command.

  --port NUMBER   default ${DEFAULT_PORT}. Each port has its own, separate characters
  --host ADDRESS  default ${LOOPBACK}, this computer only. 0.0.0.0 opens it to your network
  --cert FILE     a certificate and its key, both PEM, to serve HTTPS
  --key FILE
  --version
  --help`;

type Options = { port: string; host: string; cert?: string; key?: string; help?: boolean; version?: boolean };

function fail(message: string): never {
  console.error(`mindkeep: ${message}`);
  process.exit(1);
}

function readOptions(): Options {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULT_PORT },
        host: { type: 'string', default: LOOPBACK },
        cert: { type: 'string' },
        key: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${HELP}`);
  }
}

function createServer({ cert, key }: Options): http.Server {
  if (cert === undefined && key === undefined) return http.createServer();
  if (!cert || !key) fail('--cert and --key go together, and each takes a file.');
  try {
    return https.createServer({ cert: readFileSync(cert), key: readFileSync(key) });
  } catch (error) {
    return fail(`--cert and --key must be a PEM certificate and its key (${(error as Error).message}).`);
  }
}

async function serve(options: Options): Promise<void> {
  const server = createServer(options);
  const files = serveFiles(fileURLToPath(new URL('../dist', import.meta.url)));
  const bound = (): string => (server.address() as AddressInfo).address;
  await startRelay(server);
  server
    .on('request', (request, response) => {
      if (request.url !== '/relay') return files(request, response);
      // The app asks whether its host has a relay, and where others can reach it. A laptop changes networks.
      const addresses = sharedAddresses(options, bound(), networkInterfaces());
      response.writeHead(204, { [ADDRESSES_HEADER]: addresses.join(' '), 'Cache-Control': 'no-store' }).end();
    })
    .on('error', (error) => fail(whyNotListening(options, error)))
    .listen(+options.port, options.host, () =>
      console.log(announcement(options, bound(), networkInterfaces(), process.stdout.isTTY)),
    );
}

const options = readOptions();
const { port, host, help, version } = options;
if (help) console.log(HELP);
else if (version) console.log(__VERSION__);
else if (!/^\d+$/.test(port) || +port < 1 || +port > 65535)
  fail(`--port takes a number from 1 to 65535, not "${port}".`);
// An empty address would mean every network.
else if (!host) fail('--host takes an address.');
else await serve(options);
