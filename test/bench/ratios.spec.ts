import { join } from 'node:path';
import { gzippedScripts, SIZE_BUDGET } from '../browser/support/size';
import { onBothDevices, print, test } from './devices';
import { serveSites } from './sites';
import { launch, median, open } from './stopwatch';

const SIDES = ['baseline', 'tuned', 'app'];
const LOADS = 9;
const TAPS = 21;

/** Takes turns between the baseline and the app, so that both meet the same machine. */
async function compare(target, sides, rounds, measure) {
  const times = Object.fromEntries(sides.map((side) => [side, []]));
  for (let round = 0; round < rounds; round++) {
    for (const side of sides) times[side].push(await measure(side, round));
  }
  const over = (side) => Number((median(times.app) / median(times[side])).toFixed(2));
  return {
    ...Object.fromEntries(sides.map((side) => [`${side} ms`, Math.round(median(times[side]))])),
    ratio: over('baseline'),
    target,
    met: over('baseline') <= target,
    ...(times.tuned && { 'to tuned': over('tuned') }),
  };
}

test('Cold load', async ({ scratch, folders }) => {
  const sites = await serveSites(folders);
  const bytes = {};
  const row = await compare(1.3, SIDES, LOADS, async (side, round) => {
    const context = await launch(join(scratch, `cold-${side}-${round}`));
    const { started, page } = await open(context, sites[side].url, 'button', { slowNetwork: true });
    bytes[side] = await gzippedScripts(page, started, folders[side]);
    await context.close();
    return started;
  });
  for (const site of Object.values(sites)) site.stop();
  print('Cold load', { 'Welcome page': row });
  print('Gzipped JS before the first screen', { bytes: { ...bytes, target: SIZE_BUDGET } });
});

onBothDevices('Offline start', async (device, title) => {
  const rows = {};
  for (const system of ['d20', 'gurps']) {
    const visit = await device.openApp(`/characters/${device[system]}`);
    await visit.page.close();
    let bytes = 0;
    const row = await compare(1.5, SIDES, LOADS, async (side) => {
      const { started, page } = await (side === 'app'
        ? device.openApp('', '[role=meter]')
        : device.openBaseline(side));
      if (side === 'app') bytes = await gzippedScripts(page, started);
      await page.close();
      return started;
    });
    rows[system] = { ...row, 'JS bytes': bytes };
  }
  print(title, rows);
});

const TAPPED = {
  d20: ['Increase Drain', '+10 min', 'Activate'],
  gurps: ['Decrease QP', '+10 min', 'Activate'],
};

onBothDevices('Taps', async (device, title) => {
  const rows = {};
  for (const [system, names] of Object.entries(TAPPED)) {
    const tabs = {
      baseline: await device.openBaseline(),
      app: await device.openApp(`/characters/${device[system]}`),
    };
    for (const tab of Object.values(tabs)) await tab.throttle(1);
    for (const name of names) {
      const settling = [];
      const row = await compare(1.6, ['baseline', 'app'], TAPS, async (side) => {
        const tab = tabs[side];
        await tab.page.bringToFront();
        const touch = await tab.aimAt(tab.button(side === 'app' ? name : 'Count'));
        await tab.throttle();
        const { answered, settled } = await tab.time(touch);
        // A throttled tab keeps a core busy even while it is idle.
        await tab.throttle(1);
        if (side === 'app') {
          settling.push(settled);
          await tab.timeTap(tab.button('Undo'), { quiet: 250 });
        }
        return answered;
      });
      rows[`${name}, ${system}`] = { ...row, 'settled ms': Math.round(median(settling)) };
    }
    for (const tab of Object.values(tabs)) await tab.page.close();
  }
  print(title, rows);
});

test('One tap, on the same character with little and much stored', async ({ small, large }) => {
  const tabs = {
    small: await small.openApp(`/characters/${small.gurps}`),
    large: await large.openApp('/characters/extra-1'),
  };
  const times = { small: [], large: [] };
  for (const tab of Object.values(tabs)) await tab.throttle(1);
  for (let round = 0; round < TAPS; round++) {
    for (const [size, tab] of Object.entries(tabs)) {
      const touch = await tab.aimAt(tab.button(round % 2 ? 'Increase QP' : 'Decrease QP'));
      await tab.throttle();
      times[size].push((await tab.time(touch)).answered);
      await tab.throttle(1);
    }
  }
  for (const tab of Object.values(tabs)) await tab.page.close();
  print('One tap', {
    ms: { small: Math.round(median(times.small)), large: Math.round(median(times.large)) },
  });
});
