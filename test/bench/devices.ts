import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { mapValues } from 'es-toolkit';
import { gestaltOf } from '../browser/support/crowded';
import { seed } from '../browser/support/seed';
import { party } from '../party';
import { writeLargeBackup } from './data';
import { buildSites, serveSites } from './sites';
import { launch, open } from './stopwatch';

/** A browser profile that has the sites cached and their servers stopped. `fill` stores its data. */
const device = (name, fill, characters) =>
  async function prepare({ scratch, folders }, use) {
    const context = await launch(join(scratch, name));
    const sites = await serveSites(folders);
    const openBaseline = () => open(context, sites.baseline.url, 'button');
    const { page } = await openBaseline();
    await page.evaluate(async () => !!(await navigator.serviceWorker.ready));
    await page.close();
    const app = await open(context, sites.app.url, 'button');
    await app.throttle(1);
    await app.offlineReady();
    await fill(app, scratch);
    await app.page.close();
    for (const site of Object.values(sites)) site.stop();
    const openApp = (route = '', firstScreen = 'h1') =>
      open(context, `${sites.app.url}${route && '#'}${route}`, firstScreen, { afresh: !!route });
    await use({ ...characters, openApp, openBaseline });
    await context.close();
  };

const fillSmall = (app) =>
  seed(app.page, { characters: party(), gestalts: [gestaltOf(5, 'dara')] }, '/characters');

/** Unthrottled. It is undone and redone too, which only this moment allows. */
async function fillLarge(app, scratch) {
  const files = await writeLargeBackup(scratch);
  const patiently = { quiet: 1_000 };
  const times = {
    Preview: await app.time(() => app.page.getByLabel('Import files').setInputFiles(files), patiently),
    Import: await app.timeTap(app.button('Confirm import'), patiently),
    Undo: await app.timeTap(app.button('Undo'), patiently),
    Redo: await app.timeTap(app.button('Redo'), patiently),
  };
  await expect(app.page.getByText('1000 characters on this device')).toBeVisible();
  print(
    'The large backup, unthrottled',
    mapValues(times, (ms) => ({ ms: Math.round(ms) })),
  );
}

const worker = { scope: 'worker', timeout: 900_000 };

export const test = base.extend({
  scratch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'mindkeep-bench-'));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    worker,
  ],
  folders: [async ({ scratch }, use) => use(await buildSites(scratch)), worker],
  small: [device('small', fillSmall, { d20: 'cultist 1', gurps: 'dara' }), worker],
  large: [device('large', fillLarge, { d20: 'veteran', gurps: 'adept' }), worker],
});

/** Runs the same benchmark on each device, as a test of its own so that `-g small` can pick one. */
export function onBothDevices(title, run) {
  test(`${title}, small`, ({ small }) => run(small, `${title}, small`));
  test(`${title}, large`, ({ large }) => run(large, `${title}, large`));
}

export function print(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
