import { join } from 'node:path';
import { onBothDevices, print, test } from './devices';
import { serveSites } from './sites';
import { launch, median, open, repeats } from './stopwatch';
import { compareTaps, timeUsualTaps } from './taps';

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

onBothDevices('Taps', async (device, title) =>
  compareTaps(title, await device.openBaseline(), async (time) => {
    for (const system of ['d20', 'gurps']) {
      const app = await device.openApp(`/characters/${device[system]}`);
      await timeUsualTaps(app, system, (...given) => time(app, ...given));
      await app.page.close();
    }
  }),
);
