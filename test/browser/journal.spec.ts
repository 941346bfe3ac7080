import { entry } from '../formats/files';
import { psionist } from '../party';
import { drive, expect, test } from './support/app';
import { downloaded } from './support/data';
import { seed } from './support/seed';

const titles = (page) => page.getByRole('article').getByRole('heading');
const found = (page) => page.locator('article[aria-current]');

test('an evening is read back, filtered, plotted and exported', async ({ app, page, context }) => {
  await app.sample('Psionist');
  await app.tap('Hurl');
  await app.box('Distance').fill('60');
  await app.box('Target AC').fill('15');
  await app.box('Your dice').fill('12');
  await app.tap(
    'Activate',
    'Daze',
    'Activate',
    'Undo',
    'Force Ward',
    'Activate',
    '+1 hour',
    'Sleep',
    'Sleep',
  );
  await app.go('Journal');
  await expect(page.getByRole('heading', { name: /^Day/ })).toHaveText(['Day 2', 'Day 1']);
  const entries = page.getByRole('article');
  await expect(entries.filter({ hasText: 'Daze' })).toContainText('Undone');
  await expect(entries.filter({ hasText: 'Hurl' })).toContainText(
    /12 \+ 4 = 16 against 15.*real dice: 12.*Ranks \+3/,
  );

  await app.tap('Write a note');
  await page.keyboard.type('=Met the *Duke*');
  await app.tap('Save note');
  await expect(entries.first()).toContainText('=Met the *Duke*');
  await app.expectAccessible();

  await page.getByRole('searchbox').fill('DUKE met');
  await expect(titles(page)).toHaveText(['Note']);
  await page.getByRole('searchbox').fill('');
  await page.getByRole('combobox', { name: 'Power' }).selectOption('Force Ward');
  await expect(titles(page)).toHaveText(['Force Ward']);

  const plot = page.getByRole('img', { name: /Threshold/ });
  const { height } = await plot.boundingBox();
  await plot.tap({ position: { x: 29, y: height - 21 } });
  await expect(found(page)).toContainText('Created');
  await app.button('Next point').press('Enter');
  await expect(found(page)).toContainText('Hurl');
  await app.tap('Back to the newest', 'Copy or export');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.tap('Copy text');
  await expect(page.getByText('Copied 8 entries')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('~~**Daze**~~ (undone)');
  await app.tap('CSV');
  const csv = await downloaded(app, 'Download');
  expect(csv.name).toBe('Sample-Psionist.journal.csv');
  expect(csv.text).toContain(`"'=Met the *Duke*"`);

  await app.tap('Close', 'Edit note');
  await app.box('Note').fill('Met the Duchess');
  await page.keyboard.press('Escape');
  await expect(entries.first()).toContainText('Met the Duchess');
  await app.tap('Undo', 'Undo');
  await expect(entries.first()).toContainText(/Undone.*Duke/);
});

test('a GURPS journal plots the pools, and filters by kind', async ({ app, page }) => {
  await app.sample('Telepath');
  await app.tap('TK Grab');
  await app.box('Your dice').fill('9');
  await app.tap('Activate', 'Decrease FP', '+1 hour');
  await app.go('Journal');
  await expect(page.getByRole('img', { name: /^QP, Energy Reserve and FP/ })).toBeVisible();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Rolls');
  await expect(titles(page)).toHaveText(['TK Grab']);
  await expect(page.getByRole('article')).toContainText('9 against 14');
});

test('a long journal keeps few entries on the page, and is searched and exported whole', async ({
  app,
  page,
}) => {
  const journal = Array.from({ length: 3_000 }, (_, n) => ({ ...entry(n + 1, 'ada'), clock: n * 600 }));
  await seed(page, { characters: [psionist('Ada')], journal }, '/characters/ada/journal');
  await expect(titles(page).first()).toHaveText('Entry 3000');
  await expect(async () => {
    await page.keyboard.press('End');
    expect(Number((await titles(page).last().textContent()).replace('Entry', ''))).toBeLessThan(2_750);
  }).toPass({ intervals: [50] });
  expect(await titles(page).count()).toBeLessThan(150);
  // The scroll that End began may still be running, and would swallow one press.
  await expect(async () => {
    await page.keyboard.press('Home');
    await expect(titles(page).first()).toHaveText('Entry 3000', { timeout: 1_000 });
  }).toPass({ timeout: 15_000 });

  await page.evaluate(() => {
    window.shown = new Set();
    new MutationObserver(() => {
      for (const bar of document.querySelectorAll('progress'))
        if (bar.value > 0 && bar.value < 1) window.shown.add(bar.labels[0].textContent);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['value'] });
  });
  await app.tap('Copy or export');
  expect((await downloaded(app, 'Download')).text.match(/Entry \d+/g)).toEqual(
    journal.map(({ title }) => title),
  );
  await app.tap('Close');
  await page.getByRole('searchbox').fill('entry 777');
  await expect(titles(page)).toHaveText(['Entry 2777', 'Entry 1777', 'Entry 777']);
  expect(await page.evaluate(() => [...window.shown])).toEqual(['Reading the journal', 'Searching']);
});

test('a half-written note stays with its own tab, and comes back once that is closed', async ({
  app,
  page,
  context,
}) => {
  await app.sample('Psionist');
  await app.go('Journal');
  await app.tap('Write a note');
  await app.box('Note').fill('Met the Duke');
  const journal = page.url();
  async function openAgain() {
    const other = drive(await context.newPage());
    await other.page.goto(journal);
    await other.button('Write a note').waitFor();
    return other;
  }
  await expect((await openAgain()).box('Note')).toHaveCount(0);
  await page.close();
  await expect((await openAgain()).box('Note')).toHaveValue('Met the Duke');
});
