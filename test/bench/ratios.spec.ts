import { join } from 'node:path';
import { onBothDevices, print, test } from './devices';
import { serveSites } from './sites';
import { launch, median, open, repeats } from './stopwatch';

/** Takes turns between the baseline and the app, so that both meet the same machine. */
async function compare({ limit, aim }, rounds, measure) {
  const times = { baseline: [], app: [] };
  for (let round = 0; round < rounds; round++) {
    for (const side of Object.keys(times)) times[side].push(await measure(side, round));
  }
  const [baseline, app] = Object.values(times).map(median);
  const ratio = Number((app / baseline).toFixed(2));
  return {
    'baseline ms': Math.round(baseline),
    'app ms': Math.round(app),
    ratio,
    limit,
    aim,
  };
}

test('Cold load', async ({ scratch, folders }) => {
  const sites = await serveSites(folders);
  const row = await compare({ limit: 1.37, aim: 1.2 }, repeats(5), async (side, round) => {
    const context = await launch(join(scratch, `cold-${side}-${round}`));
    const { started } = await open(context, sites[side].url, 'button', { slowNetwork: true });
    await context.close();
    return started;
  });
  for (const site of Object.values(sites)) site.stop();
  print('Cold load', { 'Welcome page': row });
});

onBothDevices('Offline start', async (device, title) => {
  const rows = {};
  for (const system of ['d20', 'gurps']) {
    const visit = await device.openApp(`/characters/${device[system]}`);
    await visit.page.close();
    rows[system] = await compare({ limit: 1.9, aim: 1.5 }, repeats(5), async (side) => {
      const { started, page } = await (side === 'app'
        ? device.openApp('', '[role=meter]')
        : device.openBaseline());
      await page.close();
      return started;
    });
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
      rows[`${name}, ${system}`] = await compare({ limit: 2.2, aim: 1.5 }, repeats(9), async (side) => {
        const tab = tabs[side];
        await tab.page.bringToFront();
        const touch = await tab.aimAt(tab.button(side === 'app' ? name : 'Count'));
        await tab.throttle();
        const ms = await tab.time(touch);
        // A throttled tab keeps a core busy even while it is idle.
        await tab.throttle(1);
        if (side === 'app') await tab.timeTap(tab.button('Undo'));
        return ms;
      });
    }
    for (const tab of Object.values(tabs)) await tab.page.close();
  }
  print(title, rows);
});
