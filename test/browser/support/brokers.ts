import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { freePort } from './link';
import { onPath, program } from './programs';

/** A certificate for 127.0.0.1, as the command's options. */
export function certificateIn(folder) {
  mkdirSync(folder, { recursive: true });
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1'.split(' ');
  execFileSync(program('openssl', 'openssl'), [...request, '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  return ['--cert', cert, '--key', key];
}

/** Mosquitto on loopback, set up as docs/first-evening.md says. */
export async function startMosquitto(folder, user, password, { secure = false } = {}) {
  mkdirSync(folder, { recursive: true });
  const [config, passwords] = [join(folder, 'mosquitto.conf'), join(folder, 'passwords')];
  const [plainPort, port] = [await freePort(), await freePort()];
  execFileSync(program('mosquitto_passwd', 'mosquitto'), ['-c', '-b', passwords, user, password]);
  const lines = [
    `user ${userInfo().username}`,
    `password_file ${passwords}`,
    'set_tcp_nodelay true',
    `listener ${plainPort} 127.0.0.1`,
    `listener ${port} 127.0.0.1`,
    'protocol websockets',
    'socket_domain ipv4',
  ];
  if (secure) {
    const [, cert, , key] = certificateIn(folder);
    lines.push(`certfile ${cert}`, `keyfile ${key}`);
  }
  writeFileSync(config, `${lines.join('\n')}\n`);
  const broker = spawn(onPath('mosquitto') ?? '/usr/sbin/mosquitto', ['-c', config]);
  await new Promise((resolve, reject) => {
    broker.stderr.on('data', (said) => `${said}`.includes('running') && resolve(null));
    broker.on('exit', () => reject(new Error('Mosquitto stopped')));
  });
  return { url: `${secure ? 'wss' : 'ws'}://127.0.0.1:${port}`, stop: () => broker.kill() };
}

/** A relay on loopback that drops, repeats and delays a share, `chaos`, of what it delivers. */
export async function startFaultyRelay(random) {
  const server = createServer();
  const sockets = new WebSocketServer({ server });
  let broker: Aedes;
  const relay = {
    chaos: 0,
    /** Drops every connection, and forgets everything. */
    async restart() {
      const old = broker;
      broker = await Aedes.createBroker({
        authorizeForward(client, packet) {
          const isUnlucky = () => random() < relay.chaos;
          const late = { topic: packet.topic, payload: packet.payload, qos: 0 };
          if (isUnlucky()) setTimeout(() => client.closed || client.publish(late, () => {}), random() * 500);
          return isUnlucky() ? null : packet;
        },
      });
      old?.close();
    },
    stop() {
      broker.close();
      server.close();
    },
  };
  await relay.restart();
  sockets.on('connection', (socket) => broker.handle(createWebSocketStream(socket)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(relay, { url: `ws://127.0.0.1:${server.address().port}` });
}
