import { join } from 'node:path';
import { mapValues } from 'es-toolkit';
import { seed } from '../browser/support/seed';
import { print } from './devices';
import { serveSites } from './sites';
import { launch, median, open, repeats } from './stopwatch';

async function timeOnce(tab, control, prepare) {
  await tab.page.bringToFront();
  await prepare?.();
  const touch = await tab.aimAt(control);
  await tab.throttle();
  const ms = await tab.time(touch);
  // A throttled tab keeps a core busy even while it is idle.
  await tab.throttle(1);
  return ms;
}

/**
 * Prints the taps that `play` times, each taking turns with the baseline's. That is the same tap in every row,
 * and a frame missed or caught moves it by a third, so one median of them all serves the whole table.
 */
export async function compareTaps(title, baseline, play) {
  const [baselineMs, times] = [[], {}];
  await baseline.throttle(1);
  /** The tap is undone each time, but for the last if `keep` is set. `prepare` runs before each. */
  async function time(app, name, control, { prepare, keep } = {}) {
    await app.throttle(1);
    times[name] = [];
    for (let left = repeats(9); left > 0; left--) {
      baselineMs.push(await timeOnce(baseline, baseline.button('Count')));
      times[name].push(await timeOnce(app, control, prepare));
      if (left > 1 || !keep) await app.timeTap(app.button('Undo'));
    }
  }
  await play(time);
  await baseline.page.close();
  const base = median(baselineMs);
  const row = (ms) => ({
    'first ms': Math.round(ms[0]),
    'median ms': Math.round(median(ms)),
    ratio: Number((median(ms) / base).toFixed(2)),
  });
  print(title, mapValues({ Baseline: baselineMs, ...times }, row));
}

/** The same, on a device of its own that holds `rows` and is open at `route`. */
export async function compareTapsOn({ scratch, folders }, title, rows, route, play) {
  const sites = await serveSites(folders);
  const context = await launch(join(scratch, title));
  const app = await open(context, sites.app.url, 'button');
  await app.throttle(1);
  await app.offlineReady();
  await seed(app.page, rows, route);
  const baseline = await open(context, sites.baseline.url, 'button');
  await baseline.page.evaluate(async () => !!(await navigator.serviceWorker.ready));
  await compareTaps(title, baseline, async (time) => {
    await app.page.bringToFront();
    await play(app, (...given) => time(app, ...given));
  });
  await context.close();
  for (const site of Object.values(sites)) site.stop();
}

export const rollButton = (app) => app.page.getByRole('button', { name: 'Roll', exact: true });

export const showTab = (app, name) => app.page.getByRole('tab', { name }).tap();

const USUAL = {
  d20: { pool: 'Increase Drain', roll: 'Will +' },
  gurps: { pool: 'Decrease QP', roll: 'Knife' },
};

/** The taps that make up most of an evening, on a character's Play page. */
export async function timeUsualTaps(app, system, time) {
  const { pool, roll } = USUAL[system];
  for (const name of [pool, '+10 min', 'Activate']) await time(`${name}, ${system}`, app.button(name));
  await time(`Damage, ${system}`, app.button('Apply'), {
    async prepare() {
      await app.tap('Damage');
      await app.box('Amount').fill('6');
    },
  });
  await showTab(app, 'Rolls');
  await app.tap(roll);
  await time(`A roll, ${system}`, rollButton(app));
}
