import { expect, SIZES, test } from './support/app';

test('a critical failure can cripple an ability for a time, on a phone in the light theme', async ({
  app,
  page,
}) => {
  await page.setViewportSize(SIZES.phone);
  await page.emulateMedia({ colorScheme: 'light' });
  await app.sample('Telepath');
  await app.tap('TK Grab');
  await app.box('Your dice').fill('17');
  await app.tap('Activate');
  await app.expectAccessible();
  await app.box('Crippling dice').fill('15');
  await app.tap('Roll Will', 'Activate');
  await expect(page.getByRole('alert')).toContainText('TK Grab is crippled');

  await app.tap('Put away', 'Set time for TK Grab', 'Start counting');
  await expect(page.getByText('Crippled until Day 1 · 09:00')).toBeVisible();
  await app.tap('+1 hour');
  await expect(page.getByText('TK Grab can be used again')).toBeVisible();

  await app.tap('Correct by hand');
  await app.box('Current FP').fill('-11');
  await page.getByRole('checkbox', { name: 'Telesend' }).check();
  await expect(page.getByText('Unconscious · Telesend crippled')).toBeVisible();
  await app.expectAccessible();
});

test('a major wound’s roll is put in front of a player on a short phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.sample('Telepath');
  await app.tap('Damage', '2', 'Apply 1');
  await expect(app.button('Put away')).toBeHidden();
  await app.tap('Damage', '7', 'Apply 6');
  await expect(page.getByRole('heading', { name: /major wound/i })).toBeInViewport();
  await app.box('Your dice').fill('9');
  await app.tap('Roll');
  await expect(page.getByRole('status').filter({ hasText: 'Success' })).toBeInViewport();
});
