import { once } from 'node:events';
import { createServer } from 'node:http';
import mqtt from 'mqtt';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RELAY_LIMITS, startRelay } from '~/cli/relay';

const topic = (table, name = 'pulse') => `mindkeep/${table.repeat(32)}/gm/down/${name}`;

async function relay(limits = {}) {
  const server = createServer();
  const stop = await startRelay(server, { ...RELAY_LIMITS, ...limits });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    stop();
    server.close();
  });
  async function connect(options = {}) {
    const url = `ws://127.0.0.1:${server.address().port}/relay`;
    const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
    client.on('error', () => {});
    return client;
  }
  /** The names retained for a table. A message sent after subscribing marks the end of them. */
  async function retained(table) {
    const client = await connect();
    const names = [];
    client.on('message', (name) => names.push(name.split('/').at(-1)));
    await client.subscribeAsync(topic(table, '+'));
    client.publish(topic(table, 'end'), 'x');
    await expect.poll(() => names).toContain('end');
    return names.filter((name) => name !== 'end');
  }
  return { connect, retained };
}

const closed = (client) => new Promise((resolve) => client.once('close', () => resolve('closed')));
const keep = (client, name, payload) => client.publishAsync(name, payload, { retain: true, qos: 1 });

test('a retained message waits for its table, until an empty one clears it', async () => {
  const { connect, retained } = await relay();
  const client = await connect();
  await keep(client, topic('a'), 'sealed');
  expect([await retained('a'), await retained('b')]).toEqual([['pulse'], []]);
  await keep(client, topic('a'), '');
  expect(await retained('a')).toEqual([]);
});

test('a last will is sent when a connection drops', async () => {
  const { connect, retained } = await relay();
  const client = await connect({ will: { topic: topic('a', 'gone'), payload: 'token', retain: true } });
  client.stream.destroy();
  await expect.poll(() => retained('a')).toEqual(['gone']);
});

test('a computer that wakes from sleep does not send the wills of those who are connected', async () => {
  const intervals = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => vi.restoreAllMocks());
  const { connect, retained } = await relay();
  await connect({ will: { topic: topic('a', 'gone'), payload: 'token', retain: true } });
  // Aedes has a heartbeat every minute, and looks for dead brokers every fourth. Either may come first.
  const runEvery = (minutes) => intervals.mock.calls.find(([, ms]) => ms === minutes * 60_000)[0]();
  runEvery(1);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  runEvery(4);
  expect(await retained('a')).toEqual([]);
});

test.each(['#', 'mindkeep/#', 'mindkeep/+/gm/down/+', '$SYS/#', 'weather'])(
  'nobody can list %s',
  async (filter) => {
    const client = await (await relay()).connect();
    await expect(client.subscribeAsync(filter)).rejects.toThrow();
  },
);

test.each([
  ['another program’s topic', {}, [['weather', 'x']]],
  [
    'a second table',
    {},
    [
      [topic('a'), 'x'],
      [topic('b'), 'x'],
    ],
  ],
  ['too large a message', { messageBytes: 100 }, [[topic('a'), 'x'.repeat(101)]]],
  ['too many messages', { messagesPerWindow: 5 }, Array(6).fill([topic('a'), 'x'])],
  ['too many bytes', { bytesPerWindow: 1_000 }, Array(3).fill([topic('a'), 'x'.repeat(400)])],
])('%s ends the connection, and the relay goes on', async (_, limits, messages) => {
  const { connect, retained } = await relay(limits);
  const client = await connect();
  for (const [name, payload] of messages) client.publish(name, payload);
  expect(await closed(client)).toBe('closed');
  expect(await retained('c')).toEqual([]);
});

test('connections past the limit, and kept sessions, are refused', async () => {
  const { connect } = await relay({ connections: 2 });
  await connect();
  await expect(connect({ clean: false, clientId: 'kept' })).rejects.toThrow();
  await expect.poll(() => connect()).toBeTruthy();
  await expect(connect()).rejects.toThrow();
});

test('a table retains only its share, and a full relay forgets the quietest table', async () => {
  const { connect, retained } = await relay({
    topicsPerTable: 2,
    bytesPerTable: 5_000,
    retainedBytes: 6_000,
  });
  const [first, second, third] = [await connect(), await connect(), await connect()];
  for (const name of ['one', 'two', 'three']) await keep(first, topic('a', name), 'x');
  expect(await retained('a')).toEqual(['one', 'two']);
  await keep(second, topic('b', 'huge'), 'x'.repeat(5_000));
  await keep(second, topic('b', 'large'), 'x'.repeat(3_000));
  await keep(third, topic('c', 'more'), 'x'.repeat(1_500));
  expect([await retained('a'), await retained('b'), await retained('c')]).toEqual([[], ['large'], ['more']]);
});
