import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { startRelay } from '~/cli/relay';
import { overMqtt } from '~/link/mqtt';

const TOPIC = `mindkeep/${'a'.repeat(32)}/gm/down/pulse`;

/** Connects to the command's relay, and lists what the transport reports. */
async function connect(host, subscriptions) {
  const server = createServer();
  const stop = await startRelay(server);
  await once(server.listen(0, host.replace(/[[\]]/g, '')), 'listening');
  const events = [];
  const connection = overMqtt({
    relay: { url: `ws://${host}:${server.address().port}/relay`, user: '', password: '' },
    clientId: 'tablet',
    subscriptions,
    will: { topic: TOPIC, payload: 'gone' },
    onOpen() {
      events.push('open');
      connection.publish(TOPIC, Buffer.from('hello'));
    },
    onMessage: (_, payload) => events.push(`${payload}`),
    onClose: (why) => events.push(why),
  });
  onTestFinished(() => {
    connection.drop();
    stop();
    server.close();
  });
  return events;
}

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

test.runIf(hasIpv6)('a relay at an IPv6 address is reached', async () => {
  const events = await connect('[::1]', [TOPIC]);
  await expect.poll(() => events, { timeout: 10_000 }).toEqual(['open', 'hello']);
});

test('a refused subscription closes the connection, and says why', async () => {
  const events = await connect('127.0.0.1', [TOPIC, 'weather']);
  await expect.poll(() => events, { timeout: 10_000 }).toEqual(['denied']);
});
