import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import mqtt from 'mqtt';
import { SIZES } from '../browser/support/app';
import { launchOptions } from '../browser/support/chromium';
import { expect, linkTable, press, startLink, test } from '../browser/support/link';
import { seed } from '../browser/support/seed';
import { psionist } from '../party';
import { print } from './devices';
import { median, repeats } from './stopwatch';

test.use({ launchOptions, viewport: SIZES.landscape, hasTouch: true });

const NAMES = ['Ada', 'Bryn', 'Cato', 'Dara', 'Emrys'];
const TABLES = 200;

const spread = (times) => ({ median: Math.round(median(times)), worst: Math.round(Math.max(...times)) });

/** Runs in the page. Sets `window.painted` to the wall time at which the meter will have been painted with a new value. */
function watchMeter(selector) {
  const meter = document.querySelector(selector);
  window.painted = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(Date.now());
        port2.postMessage(0);
      });
    }).observe(meter, { attributeFilter: ['aria-valuenow'] });
  });
}

test('Six linked tablets', async ({ device }) => {
  let bytes = 0;
  const prepare = (page) =>
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (bytes += payload.length)));
  const gm = await device();
  const players = await Promise.all(
    NAMES.map(async (name, i) => {
      const app = await device(i === 0 ? { prepare } : {});
      await seed(app.page, { characters: [psionist(name)] }, '/table');
      return [app, name];
    }),
  );
  await linkTable(gm, players);
  for (const [{ page }, name] of players)
    await page.goto(page.url().replace(/table$/, `characters/${name.toLowerCase()}`));
  const [[ada]] = players;
  await ada.page.evaluate(() => addEventListener('click', () => (window.tapped = Date.now()), true));

  const [trips, sizes, wakings] = [[], [], []];
  for (let i = 0; i < repeats(15); i++) {
    await gm.page.evaluate(watchMeter, 'article[aria-label=Ada] [role=meter][aria-label=Drain]');
    await pause(300);
    bytes = 0;
    await ada.page.evaluate(press, i % 2 ? 'Decrease Drain' : 'Increase Drain');
    trips.push(
      (await gm.page.evaluate(() => window.painted)) - (await ada.page.evaluate(() => window.tapped)),
    );
    sizes.push(bytes);
  }

  // The hardest waking: the browser has discarded the page, which starts again from nothing.
  const url = ada.page.url();
  await gm.tap('Open Ada');
  for (let i = 1; i <= repeats(3); i++) {
    await ada.page.goto('about:blank');
    await gm.page.evaluate(press, 'Decrease HP');
    await expect(gm.button('Withdraw')).toBeVisible();
    await ada.page.goto(url, { waitUntil: 'commit' });
    const caughtUp = await ada.page.waitForFunction(
      (hp) =>
        document.querySelector(`[role=meter][aria-label=HP][aria-valuenow="${hp}"]`) && performance.now(),
      29 - i,
    );
    wakings.push(await caughtUp.jsonValue());
  }
  print('Link, six tablets, unthrottled', {
    'Tap to the GM’s painted tile, ms': spread(trips),
    'Sent for a tap, bytes': spread(sizes),
    'Cold start to caught up, ms': spread(wakings),
  });
});

/** Runs in the page. Resolves to the wall time at which an element that matches has the words. */
async function whenShown([selector, words]) {
  const isShown = () =>
    [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(words));
  do await new Promise(requestAnimationFrame);
  while (!isShown());
  return Date.now();
}

test('Handing over', async ({ device }) => {
  const names = NAMES.slice(0, repeats(5));
  const gm = await device();
  await seed(gm.page, { characters: names.map((name) => psionist(name)) }, '/table');
  const invitation = await startLink(gm);
  await gm.tap('Done');

  async function timed(from, button, to, shown) {
    const arrival = to.page.evaluate(whenShown, shown);
    await from.page.evaluate(() => addEventListener('click', () => (window.tapped = Date.now()), true));
    await from.tap(button);
    return (await arrival) - (await from.page.evaluate(() => window.tapped));
  }
  const [previews, tiles] = [[], []];
  for (const name of names) {
    const player = await device({ url: invitation });
    await player.tap('Join');
    await gm.tap('Admit', `Open ${name}`, 'Hand over');
    previews.push(await timed(gm, 'Tablet', player, ['dialog button:enabled', 'Confirm import']));
    tiles.push(await timed(player, 'Confirm import', gm, [`article[aria-label=${name}]`, 'Live']));
  }
  print('Handing over, to a tablet that has just joined, unthrottled', {
    'GM’s tap to the player’s preview, ms': spread(previews),
    'Confirm import to the GM’s linked tile, ms': spread(tiles),
  });
});

test('One relay with 200 tables of six', async ({ command }) => {
  const megabytes = () => Math.round(execFileSync('ps', ['-o', 'rss=', '-p', `${command.pid()}`]) / 1024);
  const hex = (length) => randomBytes(length).toString('hex');
  const connect = () => mqtt.connectAsync(`${command.url.replace('http', 'ws')}relay`);
  const empty = megabytes();

  // The relay sees only sizes: a sheet with a portrait, and what a tap sends each way.
  const [sheet, tap, party] = [30_000, 1_000, 1_500].map((length) => randomBytes(length));
  const [clients, taps, trips] = [[], [], []];
  for (let i = 0; i < TABLES; i++) {
    const table = `mindkeep/${hex(16)}`;
    const [gm, ...players] = await Promise.all([0, ...NAMES].map(connect));
    const topics = players.map(() => `${table}/${hex(32)}`);
    let sentAt = 0;
    for (const [n, player] of players.entries()) {
      await player.subscribeAsync(`${topics[n]}/down/+`);
      player.publish(`${topics[n]}/up/sheet-0`, sheet, { retain: true });
    }
    await gm.subscribeAsync(`${table}/+/up/+`);
    gm.on('message', (topic) => {
      if (!topic.endsWith('play-0')) return;
      trips.push(performance.now() - sentAt);
      for (const each of topics) gm.publish(`${each}/down/party`, party, { retain: true });
    });
    clients.push(gm, ...players);
    taps.push(() => {
      sentAt = performance.now();
      players[0].publish(`${topics[0]}/up/play-0`, tap, { retain: true });
    });
  }

  // Every table taps about once a second.
  const rounds = repeats(5);
  for (let round = 0; round < rounds; round++) {
    for (const send of taps) {
      send();
      await pause(1_000 / TABLES);
    }
  }
  await expect.poll(() => trips.length).toBe(rounds * TABLES);
  print(`Relay, ${clients.length} connections`, {
    'One hop, ms': spread(trips),
    'Memory, MB': { empty, full: megabytes() },
  });
  for (const client of clients) client.end(true);
});
