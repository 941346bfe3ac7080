import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { startRelay } from '~/cli/relay';
import { overMqtt } from '~/link/mqtt';
import { paced } from '~/link/pacing';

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

test('large messages go one at a time, small ones pass them, and a newer copy replaces what waits', () => {
  const [sent, confirmations] = [[], []];
  const publish = paced((topic, payload, onTaken) => {
    sent.push(`${topic} ${payload[0]}`);
    if (onTaken) confirmations.push(onTaken);
  });
  const large = (mark) => new Uint8Array(100_000).fill(mark);
  publish('sheet', large(1), large(2));
  publish('portraits', large(1));
  publish('handover', large(1));
  publish('play', Uint8Array.of(1));
  expect(sent).toEqual(['sheet 1', 'play 1']);
  publish('sheet', large(3), large(4));
  publish('handover', Uint8Array.of(0));
  for (const confirm of confirmations) confirm();
  expect(sent.slice(2)).toEqual(['handover 0', 'sheet 3', 'sheet 4', 'portraits 1']);
});

test('a refused subscription closes the connection, and says why', async () => {
  const events = await connect('127.0.0.1', [TOPIC, 'weather']);
  await expect.poll(() => events, { timeout: 10_000 }).toEqual(['denied']);
});
