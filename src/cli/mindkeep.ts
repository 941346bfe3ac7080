#!/usr/bin/env node
/// <reference types="node" />
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const DEFAULT_PORT = '7446';
const LOOPBACK = '127.0.0.1';

const HELP = `Usage: mindkeep [--port NUMBER] [--host ADDRESS]

Serves Mindkeep to your browser. Characters are kept by the browser, not by this command.

  --port NUMBER   default ${DEFAULT_PORT}. Each port has its own, separate characters
  --host ADDRESS  default ${LOOPBACK}, this computer only. 0.0.0.0 opens it to your network
  --version
  --help`;

function fail(message: string): never {
  console.error(`mindkeep: ${message}`);
  process.exit(1);
}

function readOptions(): { port: string; host: string; help?: boolean; version?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULT_PORT },
        host: { type: 'string', default: LOOPBACK },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${HELP}`);
  }
}

function serve(port: number, host: string): void {
  const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), {
    etag: true,
    setHeaders(response, path) {
      // Files under assets/ have a hash in their name. The rest must be checked, or an update is never seen.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  createServer(files)
    .on('error', (error: NodeJS.ErrnoException) =>
      fail(
        error.code === 'EADDRINUSE'
          ? `port ${port} is in use. If Mindkeep is already running, use that one. Otherwise free the port: ` +
              'with --port and another number, the browser shows another, empty, store of characters.'
          : error.message,
      ),
    )
    .listen(port, host, () => {
      const shown = host === '0.0.0.0' || host === '::' ? LOOPBACK : host.includes(':') ? `[${host}]` : host;
      console.log(`Mindkeep is at http://${shown}:${port}/`);
      console.log(
        'Your browser keeps characters for this exact address. Another port or name is another, empty, store.',
      );
      if (host !== LOOPBACK) console.log('Other devices need HTTPS to install it or use it offline.');
    });
}

const { port, host, help, version } = readOptions();
if (help) console.log(HELP);
else if (version) console.log(__VERSION__);
else if (!/^\d+$/.test(port) || +port < 1 || +port > 65535)
  fail(`--port takes a number from 1 to 65535, not "${port}".`);
// An empty address would mean every network.
else if (!host) fail('--host takes an address.');
else serve(+port, host);
