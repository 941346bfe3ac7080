import { expect, SIZES, test } from './support/app';

test('corrections, downtime, the bin and a copy, on a phone', async ({ app, page }) => {
  await page.setViewportSize(SIZES.phone);
  await app.sample('Psionist');
  await app.tap('Correct by hand', 'Increase Missed days');
  await app.box('Current Drain').fill('7');
  await app.tap('Close');
  await app.expectMeters({ Drain: 7, Strain: 5 });
  await app.tap('Increase Drain');
  await expect(app.button('Wake with aid')).toBeInViewport();
  await app.tap('Come round', 'More time', 'Downtime', 'Pass:');
  await app.expectMeters({ Drain: 0, Strain: 0 });

  await app.go('Characters');
  await app.tap('Delete Sample Psionist', 'Bin', 'Restore Sample Psionist', 'Duplicate Sample Psionist');
  await expect(app.link('Sample Psionist')).toHaveCount(2);
});

test('a power is used by keyboard alone, and passing out is announced', async ({ app, page }) => {
  async function press(control) {
    await expect(control).toBeVisible();
    for (
      let tabs = 0;
      tabs < 80 && !(await control.evaluate((it) => it === document.activeElement));
      tabs++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
    await app.saved();
  }
  for (const name of ['Try Sample Psionist', 'Force Ward', 'Activate', '+1 hour', '+10 min'])
    await press(app.button(name));
  await expect(page.locator('[aria-live=assertive]').first()).toContainText('Passed out');
  await press(app.button('More time'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.button('More time')).toBeFocused();
  await press(app.button('Wake with aid'));
  await expect(page.getByText('1 subdual damage', { exact: true })).toBeVisible();
});

test('Damage covers the picked power, which comes back as it was left', async ({ app, page }) => {
  const title = page.getByRole('heading', { name: 'Daze' });
  await app.sample('Psionist');
  await app.tap('Daze');
  await app.box('Distance').fill('15');
  await app.tap('Damage');
  await expect(title).toBeHidden();
  await expect(app.button('Activate')).toBeHidden();
  await app.tap('Damage');
  await expect(title).toBeVisible();

  await app.tap('Heal', 'Damage');
  await page.reload();
  await app.box('Amount').fill('6');
  await app.tap('Apply 6');
  await expect(title).toBeVisible();
  await expect(app.box('Distance')).toHaveValue('15');
  await expect(app.button('Just took 6 damage')).toBeVisible();
});
