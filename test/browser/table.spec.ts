import { party, psionist, telepath, warded } from '../party';
import { drive, expect, SIZES, test } from './support/app';
import { seed } from './support/seed';

const tile = (page, name) => page.getByRole('article', { name, exact: true });
const on = (page, name) => drive(tile(page, name));
const meters = (page) => page.getByRole('meter').evaluateAll((all) => all.map((meter) => meter.ariaValueNow));

test('a mixed table of 15 goes through an hour in which two pass out, undone in one step', async ({
  app,
  page,
}) => {
  await seed(page, { characters: party() }, '/table');
  await expect(page.getByRole('article')).toHaveCount(15);
  await expect(tile(page, 'Bryn')).toContainText('Force Ward');
  await expect(tile(page, 'Bryn')).toContainText('Passes out in 20 min');
  await expect(page.getByText('1 down or in danger')).toBeVisible();
  await expect(app.button('+1 hour')).toHaveAccessibleDescription(
    /Bryn, after 20 minutes.*Ada, after 50 minutes/,
  );
  const before = await meters(page);

  await app.tap('+1 hour');
  await expect(page.getByRole('status')).toHaveText(
    '1 hour for 15 characters. Bryn, after 20 minutes: Passed out, 1 over Threshold. Ada, after 50 minutes: Passed out, 1 over Threshold.',
  );
  await expect(page.getByRole('article').filter({ hasText: 'Passed out' })).toHaveCount(2);
  await on(page, 'Cato').expectMeters({ Drain: 8, Strain: 4 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SIZES.landscape.height);
  await app.expectAccessible();

  await app.tap('Undo 1 hour');
  await expect(page.getByRole('status')).toBeEmpty();
  await expect.poll(() => meters(page)).toEqual(before);
  await expect(app.button('Undo')).toBeDisabled();
});

test('pools, powers and waking, without leaving the table', async ({ app, page }) => {
  await seed(page, { characters: [warded('Ada', 6), psionist('Bryn'), telepath('Dara')] }, '/table');
  const dialog = drive(page.getByRole('dialog'));
  await app.tap('Open Bryn', 'Increase Drain', 'Force Ward', 'Activate');
  await app.expectAccessible();
  await app.tap('Close', 'Open Dara', 'Decrease FP', 'TK Grab');
  await dialog.box('Your dice').fill('9');
  await app.tap('Activate');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('9 against 14');
  await app.tap('Close');
  await on(page, 'Bryn').expectMeters({ Drain: 3, Strain: 4 });
  await on(page, 'Dara').expectMeters({ FP: 10, 'Energy Reserve': 3 });

  await page.getByRole('checkbox', { name: 'Select Ada' }).tap();
  await page.reload();
  await app.tap('+10 min');
  await app.go('Characters');
  await page.goBack();
  await expect(page.getByRole('status')).toContainText('10 minutes for 1 character.');
  await expect(tile(page, 'Ada')).toContainText('Passed out');
  await on(page, 'Bryn').expectMeters({ Drain: 3 });

  await app.tap('Clear selection', 'Meditate 15 min');
  await expect(page.getByRole('status')).toContainText('Ada has passed out and cannot meditate');
  await on(page, 'Dara').expectMeters({ FP: 11 });
  await app.tap('Open Ada', 'Wake with aid');
  await expect(page.getByRole('dialog')).toContainText('Day 1 · 08:25');
  await app.tap('Close');
  await expect(tile(page, 'Ada')).not.toContainText('Passed out');
});

test('a group with its own rulings, a quick NPC and five clones', async ({ app, page }) => {
  const copiedAt = Date.now() - 3.5 * 86_400_000;
  await seed(page, { characters: [psionist('Ada', { copiedAt }), telepath('Dara')] }, '/characters');
  await expect(page.getByText('Copy, 3 days old')).toBeVisible();
  await app.go('Table');
  await expect(tile(page, 'Ada')).toContainText('Copy, 3 days old');

  await app.tap('Groups');
  await app.box('New group’s name').fill('Tuesday');
  await app.tap('Create group');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Ada' }).tap();
  await app.expectAccessible();
  await app.tap('Rulings', 'Succeeds', 'Apply to Tuesday');
  await expect(page.getByText('Changed for 1 member.')).toBeVisible();
  await app.tap('Close', 'Quick NPC');
  await app.box('Name').fill('Guard');
  await app.expectAccessible();
  await app.tap('Add to the table', 'Open Guard', 'Clone', 'Clone ×5');
  await expect(page.getByRole('article')).toHaveCount(7);
  await page.reload();
  await expect(tile(page, 'Guard 6')).toContainText('NPC');
  await expect(tile(page, 'Dara')).toHaveCount(0);
  await app.tap('Open Guard 6', 'Activate');
  await expect(page.getByRole('dialog').getByRole('status')).not.toBeEmpty();

  await app.tap('Close');
  await app.go('Settings');
  await app.tap('Apply to Tuesday');
  await expect(page.getByText('Changed for 7 members.')).toBeVisible();
});

test('time passes for those who are not yet on the screen', async ({ app, page }) => {
  const crowd = Array.from({ length: 120 }, (_, n) => psionist(`Extra ${n}`));
  await seed(page, { characters: [...crowd, warded('Zed', 6)] }, '/table');
  await expect(app.button('+10 min')).toHaveAccessibleDescription(/Zed, after 10 minutes/);
  await app.tap('+10 min');
  await expect(page.getByRole('status')).toContainText('121 characters. Zed, after 10 minutes: Passed out');
  expect(await page.getByRole('article').count()).toBeLessThan(61);
  await page.getByRole('searchbox').fill('zed');
  await expect(tile(page, 'Zed')).toContainText('Passed out');
});

test('a long roster reaches its last character and comes back, with few cards on the page at once', async ({
  app,
  page,
}) => {
  await seed(
    page,
    { characters: Array.from({ length: 200 }, (_, i) => psionist(`Guard ${i + 1}`, { updatedAt: 0 })) },
    '/characters',
  );
  const guard = (n) => page.getByRole('link', { name: `Guard ${n}`, exact: true });
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(guard(200)).toBeInViewport({ timeout: 50 });
  }).toPass({ intervals: [20] });
  await expect(guard(1)).toHaveCount(0);
  await expect(page.getByRole('article').last().getByRole('meter', { name: 'Threshold' })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await guard(1).tap();
  await expect(page.getByRole('heading', { name: 'Guard 1', level: 1 })).toBeVisible();
  await app.expectMeters({ Threshold: 12 });
});
