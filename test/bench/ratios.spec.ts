import { test } from '@playwright/test';
import { serveApp, serveBaseline } from './sites';
import { launch, median, open } from './stopwatch';

const LOADS = 7;
const TAPS = 21;

test('against the one-button baseline', async () => {
  const scratch = (name) => test.info().outputPath(name);
  const sites = { baseline: await serveBaseline(scratch('baseline')), app: await serveApp(scratch('app')) };
  const rows = {};
  /** Takes turns between the baseline and the app, so that both meet the same machine. */
  async function compare(name, target, rounds, measure) {
    const times = { baseline: [], app: [] };
    for (let round = 0; round < rounds; round++) {
      for (const side of ['baseline', 'app']) times[side].push(await measure(side, round));
    }
    const [baseline, app] = [median(times.baseline), median(times.app)];
    const ratio = Number((app / baseline).toFixed(2));
    rows[name] = {
      'baseline ms': Math.round(baseline),
      'app ms': Math.round(app),
      ratio,
      target,
      met: ratio <= target,
    };
    console.log(name, rows[name]);
  }
  await compare('Cold load', 1.3, LOADS, async (side, round) => {
    const context = await launch(scratch(`cold-${side}-${round}`));
    const { started } = await open(context, sites[side].url, 'button', { slowNetwork: true });
    await context.close();
    return started;
  });
  const context = await launch(scratch('profile'));
  const base = await open(context, sites.baseline.url, 'button');
  await base.page.evaluate(() => navigator.serviceWorker.ready);
  const app = await open(context, sites.app.url, 'button');
  await app.offlineReady();
  for (const site of Object.values(sites)) site.stop();
  for (const [kind, up, down] of [
    ['Psionist', 'Increase Drain', 'Decrease Drain'],
    ['Telepath', 'Decrease QP', 'Increase QP'],
  ]) {
    await app.sample(kind);
    await app.throttle(1);
    await base.throttle(1);
    await compare(`Offline start, ${kind}`, 1.5, LOADS, async (side) => {
      const { started, page } = await open(
        context,
        sites[side].url,
        side === 'app' ? '[role=meter]' : 'button',
      );
      await page.close();
      return started;
    });
    await compare(`Tap, ${kind}`, 1.6, TAPS, async (side, round) => {
      const tab = side === 'app' ? app : base;
      await tab.page.bringToFront();
      await tab.throttle();
      const time = await tab.timeTap(tab.button(side === 'app' ? (round % 2 ? down : up) : 'Count'));
      await tab.throttle(1);
      return time;
    });
  }
  await context.close();
  console.table(rows);
});
