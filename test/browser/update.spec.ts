import { cpSync } from 'node:fs';
import { build } from 'vite';
import { drive, expect, test } from './support/app';
import { dump } from './support/data';

test('an update is offered, keeps everything, and reloads another tab too', async ({
  app,
  page,
  site,
  context,
}, testInfo) => {
  test.setTimeout(300_000);
  const outDir = testInfo.outputPath('next');
  await build({ logLevel: 'error', define: { __VERSION__: '"99.0.0"' }, build: { outDir } });

  await context.clock.setFixedTime(0);
  await app.offlineReady();
  await app.sample('Telepath');
  const other = drive(await context.newPage());
  await other.page.goto(page.url());
  await other.expectMeters({ FP: 11 });
  await app.sample('Psionist');
  await app.tap('Daze', 'Activate', 'Activate', 'Activate');
  await app.go('Meditate');
  await app.tap('Start timer');
  await expect(app.button('Update Mindkeep')).toHaveCount(0);
  const before = await dump(page);
  for (const tab of [app, other])
    await tab.page.evaluate(() => Object.assign(window, { untouched: true }).name);

  await test.step('a download that fails does not stop a tab from hearing of the next', async () => {
    const broken = testInfo.outputPath('broken');
    cpSync(outDir, broken, {
      recursive: true,
      filter: (path) => !path.endsWith('.js') || path.endsWith('sw.js'),
    });
    site.deploy(broken);
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });
    expect(state).toBe('redundant');
    await expect(app.button('Update Mindkeep')).toHaveCount(0);
  });

  site.deploy(outDir);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  for (const tab of [app, other])
    await expect(tab.button('Update Mindkeep')).toBeVisible({ timeout: 60_000 });
  expect(await page.evaluate(() => window.untouched)).toBe(true);
  await app.expectAccessible();
  site.stop();
  await Promise.all([page.waitForEvent('load'), app.button('Update Mindkeep').tap()]);

  await expect(page.getByRole('timer')).toHaveText('60:00');
  expect(await dump(page)).toEqual(before);
  await context.clock.setFixedTime(15 * 60_000);
  await app.expectMeters({ Drain: 6 });
  await app.go('Settings');
  await expect(page.getByText('Mindkeep 99.0.0')).toBeVisible();
  await expect(app.button('Update Mindkeep')).toHaveCount(0);

  await expect.poll(() => other.page.evaluate(() => window.untouched).catch(() => true)).toBeUndefined();
  await other.expectMeters({ FP: 11 });
  await other.go('Settings');
  await expect(other.page.getByText('Mindkeep 99.0.0')).toBeVisible();
});
