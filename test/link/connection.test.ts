import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Exchange } from '~/link/exchange';
import { newKeyPair, newSecret, pairKey, tableName } from '~/link/keys';
import { Parts, splitDocument } from '~/link/parts';
import { seal, unseal } from '~/link/seal';
import { MOST_DOCUMENT_BYTES, MOST_MESSAGE_BYTES } from '~/link/topics';
import { FORMAT } from '~/rules/common/character';
import { Retry } from '~/store/link/retry';
import { Network, seededRandom } from './network';

/** The two ends of one pair, with no store behind them. */
async function pair() {
  const network = new Network(seededRandom(3));
  const [secret, gmKeys, playerKeys] = [newSecret(), newKeyPair(), newKeyPair()];
  function end(link, peer) {
    const one = {
      inbox: [],
      /** As a reload does. */
      start() {
        one.exchange?.drop();
        one.exchange = new Exchange({
          link: { ...link, secret, epoch: ++link.epoch },
          inbox: one.inbox,
          transport: network.transport,
          store: async (document) => one.inbox.push(document) > 0,
          onPresence: (presence) => Object.assign(one, presence),
          onStranger() {},
          onClose() {},
        });
        one.say({});
        one.exchange.connect();
      },
      say: (documents, silent) => one.exchange.update(new Map([[peer, { documents, silent }]])),
    };
    one.start();
    return one;
  }
  const gm = end({ role: 'gm', ...gmKeys, epoch: 0 }, playerKeys.publicKey);
  const player = end({ role: 'player', ...playerKeys, gmKey: gmKeys.publicKey, epoch: 0 }, gmKeys.publicKey);
  async function settle() {
    do {
      network.deliver();
      await new Promise(setImmediate);
    } while (network.queue.length > 0);
  }
  async function tick(times, ...ends) {
    for (let i = 0; i < times; i++) {
      for (const { exchange } of ends) exchange.tick();
      await settle();
    }
  }
  await settle();
  const key = pairKey(gmKeys.privateKey, playerKeys.publicKey, secret);
  const topic = (direction, name) =>
    `mindkeep/${tableName(secret)}/${playerKeys.publicKey}/${direction}/${name}`;
  return { network, gm, player, settle, tick, key, topic, peer: playerKeys.publicKey };
}

const sheet = (notes) => ({ 'sheet-0': { digest: 'a', character: { notes } } });

describe('a large document', () => {
  test('arrives whole, in messages that any broker takes, though some are lost or late', async () => {
    const { network, gm, player, tick } = await pair();
    const documents = sheet('aé心🧠'.repeat(190_000));
    network.chaos = 0.2;
    player.say(documents);
    await tick(40, gm, player);
    expect(gm.inbox.map(({ body }) => body)).toEqual([documents['sheet-0']]);
    const sizes = network.traffic.map(({ topic, payload }) => topic.length + payload.length);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(MOST_MESSAGE_BYTES);
  });

  test('is put together in any order, and never with parts of an older copy', () => {
    const [older, newer] = ['o', 'n'].map((letter) => `"${letter.repeat(600_000)}"`);
    const messages = [older, newer].flatMap((text, i) => splitDocument(text).map((part) => [i + 1, part]));
    fc.assert(
      fc.property(fc.shuffledSubarray(messages, { minLength: messages.length }), (shuffled) => {
        const parts = new Parts();
        const whole = shuffled.flatMap(([serial, text]) => parts.add('sheet-0', serial, text) ?? []);
        return whole.includes(newer) && whole.every((text) => text === older || text === newer);
      }),
    );
  });

  test('past the limit is not sent, and both ends know it until it is shortened', async () => {
    const { network, gm, player, settle, peer } = await pair();
    player.say(sheet('x'.repeat(MOST_DOCUMENT_BYTES)));
    await settle();
    expect(gm.tooLarge).toEqual([{ peer, name: 'sheet-0' }]);
    expect(player.tooLarge).toMatchObject([{ name: 'sheet-0' }]);
    expect(network.traffic.filter(({ name }) => name === 'sheet-0')).toEqual([]);
    player.say(sheet('Short'));
    await settle();
    expect([gm.tooLarge, player.tooLarge, gm.inbox.length]).toEqual([[], [], 1]);
  });
});

describe('being live', () => {
  test('needs no tick, lasts while both tick, and ends when one falls silent', async () => {
    const { gm, player, tick } = await pair();
    expect([gm.live.length, player.live.length]).toEqual([1, 1]);
    await tick(10, gm, player);
    await tick(3, gm);
    expect(gm.live).toHaveLength(1);
    await tick(2, gm);
    expect(gm.live).toEqual([]);
  });

  test('is not shown by old pulses that the relay plays again', async () => {
    const { network, gm, player, settle, tick } = await pair();
    await tick(3, gm, player);
    player.exchange.drop();
    network.retained.clear();
    gm.start();
    await settle();
    const pulses = network.traffic.filter(({ name, direction }) => name === 'pulse' && direction === 'up');
    expect(pulses.length).toBeGreaterThan(3);
    for (const { topic, payload } of pulses) {
      network.publish(topic, payload);
      await settle();
      expect(gm.live).toEqual([]);
    }
  });
});

test('a tablet on format 2 is noticed, can read this end’s format, and is live once it updates', async () => {
  const { network, gm, player, settle, key, topic, peer } = await pair();
  player.exchange.drop();
  const oldPulse = seal(
    key,
    topic('up', 'pulse'),
    2 ** 30 + 500,
    '{"format":2,"body":{"session":"a","holds":[]}}',
  );
  network.publish(topic('up', 'pulse'), oldPulse);
  await settle();
  expect(gm.otherFormats).toEqual([{ peer, format: 2 }]);
  const { text } = unseal(key, topic('down', 'pulse'), network.retained.get(topic('down', 'pulse')));
  expect(JSON.parse(text).format).toBe(FORMAT);

  player.start();
  player.say(sheet('Updated'));
  await settle();
  expect(gm).toMatchObject({ otherFormats: [], live: [peer] });

  player.exchange.drop();
  network.retained.clear();
  gm.start();
  network.publish(topic('up', 'pulse'), oldPulse);
  await settle();
  expect(gm.otherFormats).toEqual([]);
});

test('a tablet removed while the relay is out of reach is wiped from it, but for the news', async () => {
  const { network, gm, player, settle, topic, peer } = await pair();
  gm.say({ party: [] });
  player.say(sheet('Owes the ferryman'));
  await settle();
  for (const { exchange } of [player, gm]) exchange.drop();
  gm.say({ welcome: { status: 'removed', name: '' } }, true);
  gm.exchange.connect();
  await settle();
  expect([...network.retained.keys()].filter((name) => name.includes(peer))).toEqual([
    topic('down', 'welcome'),
  ]);
});

test('a relay that keeps hanging up is tried less and less often, until a connection lasts', () => {
  const retry = new Retry();
  const waitAfter = (ms) => {
    retry.opened(0);
    return retry.closed(ms);
  };
  expect(Array.from({ length: 11 }, () => waitAfter(100))).toEqual([
    250, 250, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 60_000, 60_000,
  ]);
  expect(waitAfter(30_000)).toBe(250);
  expect(Array.from({ length: 30 }, () => retry.closed(0)).at(-1)).toBe(5_000);
});
