import { chromium } from '@playwright/test';
import fc from 'fast-check';
import { drive, expect, test } from './support/app';
import { launchOptions } from './support/chromium';
import { confirmImport, downloaded, dump, pick } from './support/data';
import { seed } from './support/seed';
import { holdStorage } from './support/slow-storage';

/** The character, its newest journal entry and the newest undo step all tell the same story. */
async function expectAgreement(page) {
  const { characters, journal, history, steps } = await dump(page);
  const [{ play }] = characters;
  expect(journal.at(-1).readings.drain).toBe(play.drain);
  expect(journal.reduce((sum, entry) => sum + (entry.changes.drain ?? 0), 0)).toBe(play.drain);
  expect(steps.map((step) => step.id)).toEqual(history[0].done.map((step) => step.id));
  expect(steps.at(-1).changes[0].after['play.drain'] ?? 0).toBe(play.drain);
  expect(steps.at(-1).entries.at(-1)[1]).toBe(journal.at(-1).serial);
  return play.drain;
}

test('200 taps over two tabs all count', async ({ app, page, context }) => {
  await app.sample('Psionist');
  const other = drive(await context.newPage());
  await other.page.goto(page.url());
  await other.expectMeters({ Drain: 0 });
  await Promise.all(
    [app, other].map((tab) =>
      tab.button('Increase Drain').evaluate(async (button) => {
        for (let tap = 0; tap < 100; tap++) {
          button.click();
          await new Promise((resolve) => setTimeout(resolve, tap % 7));
        }
      }),
    ),
  );
  await app.expectMeters({ Drain: 200 });
  await other.expectMeters({ Drain: 200 });
  expect(await expectAgreement(page)).toBe(200);
});

test('killing the browser at 20 moments loses nothing that was shown', async ({ site }, testInfo) => {
  test.setTimeout(600_000);
  let shown = 0;
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 400 })), { seed: 4, numRuns: 20 });
  for (const delay of [...delays, null]) {
    const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), launchOptions);
    const app = drive(await context.newPage());
    // By id: the note of the last character is not in the database, and may be lost.
    await app.page.goto(`${site.url}#/characters`);
    await (shown === 0 ? app.button('Try Sample Psionist') : app.link('Sample Psionist')).click();
    await app.button('Increase Drain').waitFor();
    const kept = await expectAgreement(app.page);
    expect(kept).toBeGreaterThanOrEqual(shown);
    await app.expectMeters({ Drain: kept });
    if (delay === null) {
      await app.button('Undo').click();
      await expect(app.button('Redo')).toBeEnabled();
      return context.close();
    }

    await app.page.exposeFunction('show', (drain) => {
      shown = drain;
    });
    await app.page.getByRole('meter', { name: 'Drain' }).evaluate((meter) => {
      const tell = () => window.show(Number(meter.getAttribute('aria-valuenow')));
      new MutationObserver(tell).observe(meter, { attributeFilter: ['aria-valuenow'] });
    });
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await app.button('Increase Drain').evaluate((button) => setInterval(() => button.click(), 5));
    await expect.poll(() => shown).toBeGreaterThan(kept);
    await new Promise((resolve) => setTimeout(resolve, delay));
    const closed = context.waitForEvent('close');
    for (const { id, type } of processInfo) if (type === 'browser') process.kill(id, 'SIGKILL');
    await closed;
  }
});

test('a full disk is reported, offers a copy, and play goes on once there is room', async ({
  app,
  page,
  site,
}) => {
  await app.sample('Psionist');
  await app.tap('Increase Drain');
  await app.offlineReady();
  const session = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // Chromium spends the room that it last saw before it looks again.
  await expect(async () => {
    await app.tap('+1 round');
    await expect(page.getByRole('alert')).toContainText('out of storage space', { timeout: 500 });
  }).toPass({ timeout: 60_000 });

  await app.tap('Increase Drain');
  await expect(page.locator('[data-save=failed]')).toHaveText(/^Not saved/);
  await app.expectMeters({ Drain: 1 });
  await app.expectAccessible();
  expect((await downloaded(app, 'Save a copy')).json.characters[0].play.drain).toBe(1);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await app.tap('Increase Drain');
  await app.saved();
  expect(await expectAgreement(page)).toBe(2);
});

/** Lets a test close the app's connections, and refuse it new ones. */
function holdConnections() {
  const open = IDBFactory.prototype.open;
  const requests = [];
  IDBFactory.prototype.open = function (...given) {
    if (window.blocked) throw new DOMException('Denied', 'SecurityError');
    requests.push(open.apply(this, given));
    return requests.at(-1);
  };
  window.disconnect = () => {
    for (const request of requests.splice(0)) request.result.close();
  };
}

test('a closed connection is reopened, and storage that stays shut still allows a copy', async ({
  app,
  page,
}) => {
  await page.addInitScript(holdConnections);
  await page.reload();
  await app.sample('Psionist');
  for (let drain = 1; drain <= 5; drain++) {
    await page.evaluate(() => window.disconnect());
    await app.tap('Increase Drain');
    await app.expectMeters({ Drain: drain });
  }

  await page.evaluate(() => Object.assign(window, { blocked: true }).disconnect());
  await app.tap('Increase Drain');
  await expect(page.getByRole('alert')).toContainText('Not saved. This browser is blocking storage.');
  await app.expectMeters({ Drain: 5 });
  await expect(app.button('Reload')).toBeVisible();
  expect((await downloaded(app, 'Save a copy')).json.characters[0].play.drain).toBe(5);
  await expect(page.getByRole('alert')).toContainText('not a full backup');
  expect((await downloaded(app, 'Export')).json.characters[0].play.drain).toBe(5);

  await page.evaluate(() => delete window.blocked);
  await app.tap('Increase Drain');
  await app.saved();
  expect(await expectAgreement(page)).toBe(6);
});

test('storage that is blocked from the start is never shown as empty', async ({ app, page, site }) => {
  await app.sample('Psionist');
  await page.addInitScript(`(${holdConnections})(); window.blocked = true`);
  await page.goto(site.url);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('This browser is blocking storage.');
  await expect(page.locator('[data-save=failed]')).toBeVisible();
  await app.expectAccessible();
  await page.evaluate(() => delete window.blocked);
  await app.go('See your characters');
  await expect(app.link('Sample Psionist')).toBeVisible();
  await app.saved();
});

test('a first visit says that storage is blocked', async ({ page, site }) => {
  await page.addInitScript(`(${holdConnections})(); window.blocked = true`);
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('This browser is blocking storage.');
  await expect(page.locator('[data-save=failed]')).toBeVisible();
  await drive(page).expectAccessible();
});

test('an old tab cannot write to a newer database, even after a reload', async ({ app, page }) => {
  await app.sample('Psionist');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('mindkeep', 1_000).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  const before = await dump(page);
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await app.tap('Increase Drain');
    await expect(page.getByRole('alert')).toContainText('A newer version of Mindkeep has opened your data.');
    await expect(app.button('Update Mindkeep')).toBeVisible();
  }
  expect(await dump(page)).toEqual(before);
  expect((await downloaded(app, 'Save a copy')).json.characters).toEqual(before.characters);
});

test('an unreadable row spares the roster, exports raw, and returns to the day’s restore point', async ({
  app,
  page,
}) => {
  await app.sample('Telepath');
  await app.sample('Psionist');
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await app.tap('Increase Drain');
  const damaged = { ...(await dump(page)).characters.find(({ system }) => system === 'd20'), sheet: 'lost' };
  await seed(page, { characters: [damaged] }, '/characters');

  await expect(app.link('Sample Telepath')).toBeVisible();
  expect((await downloaded(app, 'Export raw data')).json).toEqual(damaged);
  expect((await downloaded(app, 'Back up')).json).toMatchObject({
    characters: [{ system: 'gurps' }],
    unreadable: [{ table: 'characters', row: damaged }],
  });
  await app.go('Recover it');
  await expect(page.getByText('Before the day’s play')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Restore to');
  await app.expectMeters({ Drain: 0, Threshold: 12 });
});

test.describe('when a page’s code fails', () => {
  test.use({ serviceWorkers: 'block' });

  test('it shows the error, offers a copy, and the rest of the app carries on', async ({ app, page }) => {
    await page.route(/(Settings|Journal)Page/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Broken on purpose")' }),
    );
    await app.sample('Psionist');
    for (const link of ['Journal', 'Settings']) {
      await app.go(link);
      await expect(page.getByRole('alert')).toHaveText('This page could not be shown. Broken on purpose');
      await expect(app.button('Undo')).toHaveCount(1);
      await app.expectAccessible();
      expect((await downloaded(app, 'Save a copy')).json.characters).toHaveLength(1);
      await app.go('See your characters');
      await app.go('Sample Psionist');
      await app.tap('Increase Drain');
    }
    await app.expectMeters({ Drain: 2 });
  });
});

test.describe('on a slow start', () => {
  test.use({ serviceWorkers: 'block' });

  test('a change of address while the first page loads is followed', async ({ app, page }) => {
    await app.sample('Psionist');
    await page.route(/assets\/play-/, async (route) => {
      await page.evaluate(() => Object.assign(location, { hash: '/settings' }).hash);
      await route.continue();
    });
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
  });
});

test('a slow save shows that it goes on, and nothing of its change until it is done', async ({
  app,
  page,
}) => {
  await app.sample('Psionist');
  const release = await holdStorage(page);
  await app.button('Increase Drain').tap();
  await expect(page.getByRole('progressbar', { name: 'Saving' })).toBeVisible();
  await app.expectMeters({ Drain: 0 });
  await app.expectAccessible();
  await release();
  await app.expectMeters({ Drain: 1 });
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a slow save cannot be repeated by tapping again', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Hurl');
  const release = await holdStorage(page);
  for (let taps = 0; taps < 3; taps++) await app.button('Activate').tap();
  await release();
  await app.saved();
  await app.tap('+1 round');
  await app.expectMeters({ Drain: 1 });
});

const CLEARINGS = {
  'site data is cleared': async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', {
      origin: new URL(page.url()).origin,
      storageTypes: 'all',
    });
  },
  'the database is deleted': (page) => page.evaluate(() => void indexedDB.deleteDatabase('mindkeep')),
};

for (const [how, clear] of Object.entries(CLEARINGS)) {
  test(`when ${how} under an open page, it says so and offers what it holds`, async ({ app, page }) => {
    await app.sample('Psionist');
    await app.tap('Increase Drain');
    await clear(page);
    await expect(page.getByRole('alert')).toContainText('cleared');
    await expect(page.locator('[data-save]')).toContainText('Not saved');
    await app.tap('Increase Drain');
    await app.expectMeters({ Drain: 1 });
    const { name, text } = await downloaded(app, 'Save a copy');
    await page.reload();
    await app.go('Characters');
    await pick(app, { [name]: text });
    await confirmImport(app);
    await app.go('Characters');
    await app.go('Sample Psionist');
    await app.expectMeters({ Drain: 1 });
  });
}

test('a write that fails after it was sent leaves nothing of its tap', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Increase Drain');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The row is there already, so the browser refuses this one, and only once the character has been written.
    IDBObjectStore.prototype.put = function (row) {
      return this.name === 'history' ? this.add(row) : put.call(this, row);
    };
  });
  await app.tap('Increase Drain');
  await expect(page.getByRole('alert')).toContainText(/Not saved.*already exists/);
  await app.expectMeters({ Drain: 1 });
  await page.reload();
  await app.expectMeters({ Drain: 1 });
  await app.tap('Undo');
  await app.expectMeters({ Drain: 0 });
});
