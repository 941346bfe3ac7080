import { chromium } from '@playwright/test';
import { idOf, PROFILE } from '../profile';
import { drive, expect, test } from './support/app';
import { launchOptions } from './support/chromium';
import { dump } from './support/data';

/** Runs in the page. Leaves the database as 1.1.0 did, and holds it open as a tab of that release would. */
async function installOldProfile({ tables, localStorage: preferences }) {
  const keys = { journal: ['characterId', 'serial'], restorePoints: ['characterId', 'at'] };
  const opening = indexedDB.open('mindkeep', 10);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(tables)) {
      const store = opening.result.createObjectStore(name, { keyPath: keys[name] ?? 'id' });
      for (const row of rows) store.put(row);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  Object.assign(localStorage, preferences);
  opening.result.onversionchange = ({ newVersion }) => {
    opening.result.close();
    window.overtakenBy = newVersion;
  };
}

async function openOldTab(context, site) {
  const page = await context.newPage();
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(installOldProfile, PROFILE);
  return page;
}

async function expectProfileInPlay(context, site) {
  await context.clock.setFixedTime(PROFILE.savedAt);
  const app = drive(await context.newPage());
  await app.page.goto(site.url);
  await expect(app.page.getByRole('heading', { name: 'Ada', level: 1 })).toBeVisible();
  await app.expectMeters(PROFILE.metersAfterEachUndo[2].Ada);
  expect(await dump(app.page)).toMatchObject(PROFILE.tables);
  await app.tap('Redo', 'Redo');
  await app.expectMeters(PROFILE.metersAfterEachUndo[0].Ada);
  await app.page.goto(`${site.url}#/characters/${idOf('Dara')}/meditate`);
  await expect(app.page.getByRole('timer')).toHaveText('43:55');
  await context.clock.setFixedTime(PROFILE.savedAt + 15 * 60_000);
  await app.expectMeters({ Drain: 0 });
}

test('a profile of 1.1.0 opens where it was left, and a tab of that release is shut out', async ({
  context,
  site,
}) => {
  const old = await openOldTab(context, site);
  await expectProfileInPlay(context, site);
  // 1.1.0 refuses to write from this version on.
  expect(await old.evaluate(() => window.overtakenBy)).toBeGreaterThanOrEqual(20);
});

/** Runs in the page. Keeps the upgrade's transaction open for good. */
function stallUpgrade() {
  const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...given) {
    const request = open.apply(this, given);
    request.addEventListener('upgradeneeded', () => {
      const store = request.transaction.objectStore('characters');
      const hold = () => store.count().addEventListener('success', hold);
      hold();
      window.upgrading = true;
    });
    return request;
  };
}

test('an upgrade that is killed halfway loses nothing, and is done again', async ({ site }, testInfo) => {
  const launch = () =>
    chromium.launchPersistentContext(testInfo.outputPath('profile'), { ...launchOptions, hasTouch: true });
  const installed = await launch();
  await openOldTab(installed, site);
  await installed.close();

  const killed = await launch();
  const page = await killed.newPage();
  await page.addInitScript(stallUpgrade);
  await page.goto(site.url);
  await page.waitForFunction(() => window.upgrading);
  const session = await killed.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = killed.waitForEvent('close');
  for (const { id, type } of processInfo) if (type === 'browser') process.kill(id, 'SIGKILL');
  await closed;

  const context = await launch();
  await expectProfileInPlay(context, site);
  await context.close();
});
