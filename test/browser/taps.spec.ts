import { expect, SIZES, test } from './support/app';
import { countTouches, touches, within } from './support/touches';

const result = (page) => page.getByRole('status');
const clock = (page) => page.getByRole('contentinfo').locator('time');

for (const view of ['landscape', 'portrait']) {
  test.describe(`on a ${view} tablet`, () => {
    test.use({ viewport: SIZES[view] });

    test.beforeEach(async ({ app }) => {
      await app.page.addInitScript(countTouches);
      await app.page.reload();
    });

    test('a psionist’s jobs take one or two taps, and coming back takes none', async ({
      app,
      page,
      site,
    }) => {
      await app.sample('Psionist');
      await within(2, app, 'Force Ward', 'Activate');
      await app.expectMeters({ Drain: 2, Strain: 4 });

      const reopen = async () => {
        await page.goto('about:blank');
        await page.goto(site.url);
        await app.expectMeters({ Drain: 2, Strain: 4 });
      };
      expect(await touches(app, reopen)).toBe(0);
      await expect(page.getByRole('meter', { name: 'Drain' })).toBeInViewport();

      await within(1, app, '+10 min');
      await app.expectMeters({ Drain: 3 });
      await within(1, app, 'Undo');
      await app.expectMeters({ Drain: 2 });
      await within(1, app, 'Release Force Ward');
      await app.expectMeters({ Strain: 0 });
      await within(1, app, 'Increase Drain');
      await app.expectMeters({ Drain: 3 });
      await within(2, app, 'Meditate 15 min');
      await app.expectMeters({ Drain: 0 });
      await within(2, app, 'Sleep');
      await expect(clock(page)).toHaveText('Day 1 · 16:15');
    });

    test('a telepath uses an ability in two taps, a technique in three and extra effort in five', async ({
      app,
      page,
    }) => {
      await app.sample('Telepath');
      await within(2, app, 'TK Grab', 'Activate');
      await expect(result(page)).toContainText('against 14');
      await app.expectMeters({ 'Energy Reserve': 3 });
      await app.tap('Undo TK Grab');

      await within(3, app, 'Telesend', 'Hide Signature', 'Activate');
      await expect(result(page)).toContainText('Hide Signature');
      await app.expectMeters({ 'Energy Reserve': 2 });
      await app.tap('Undo');

      await within(5, app, 'TK Grab', 'Extra effort', 'Level 18', 'Power Begets Power ×1', 'Activate');
      await expect(result(page)).toContainText('against 10');
      await app.expectMeters({ FP: 10 });
      await app.tap('Undo');

      await within(1, app, 'Decrease QP');
      await app.expectMeters({ QP: 11 });
    });

    test('a roll or an effect takes two taps, and damage or healing four', async ({ app, page }) => {
      await app.sample('Psionist');
      await page.getByRole('tab', { name: 'Rolls' }).tap();
      await within(2, app, 'Will +6', 'Roll');
      await expect(result(page)).toContainText('+ 6 =');
      await within(4, app, 'Damage', '1', '3', 'Apply 13');
      await app.expectMeters({ HP: 16 });
      await within(4, app, 'Heal', '1', '3', 'Apply 13');
      await app.expectMeters({ HP: 29 });
      await within(2, app, 'Effect', 'Shaken');
      await expect(app.button('Will +4')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SIZES[view].height);
    });

    test('a result is applied to its target in one tap', async ({ app, page }) => {
      await app.sample('Psionist');
      await app.sample('Psionist');
      await app.tap('Hurl', 'Aim at', 'Sample Psionist AC');
      await app.box('Your dice').fill('15');
      await app.tap('Activate');
      await within(1, app, 'Apply');
      await expect(result(page)).toContainText('Hurl on Sample Psionist');
    });

    test('a part in someone else’s gestalt takes four taps', async ({ app, page }) => {
      await app.sample('Telepath');
      await within(4, app, 'Roll my part', '3 psis', 'Distant', 'Link up');
      await expect(page.getByRole('dialog').getByRole('status')).toContainText('against 16');
    });

    test('time passes for the whole table in one tap', async ({ app, page }) => {
      await app.sample('Telepath');
      await app.sample('Psionist');
      await app.tap('Force Ward', 'Activate');
      await app.go('Table');
      await expect(page.getByRole('article')).toHaveCount(2);
      await within(1, app, '+10 min');
      await expect(result(page)).toContainText('10 minutes for 2 characters');
      await app.expectMeters({ Drain: 3 });
    });
  });
}
