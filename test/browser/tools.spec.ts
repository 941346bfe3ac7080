import { expect, SIZES, test } from './support/app';

test('the dice tray rolls on any page, and into an open character’s journal', async ({ app, page }) => {
  await page.setViewportSize(SIZES.phone);
  const result = page.getByRole('dialog').getByRole('status');
  await app.tap('Dice tray', 'd8', 'Increase How many', 'Decrease Modifier', 'Roll');
  await expect(result).toHaveText(/^\d+ 2d8: \d, \d · Modifier −1$/);
  await app.expectAccessible();
  await app.box('Formula').fill('two dice');
  await app.tap('Roll');
  await expect(page.getByRole('alert')).toContainText('at character 1');
  await app.tap('Close');

  await app.sample('Psionist');
  await app.tap('Dice tray');
  await app.box('Formula').fill('3D7+2');
  await app.box('Real dice').fill('11');
  await app.tap('Roll');
  await expect(result).toContainText('13');
  await app.tap('Close');
  await app.go('Journal');
  await expect(page.getByRole('article').first()).toContainText('11 + 2 = 13');
});

test('a double tap in a dialog passes its time once', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Force Ward', 'Activate', 'More time');
  await app.button('Pass:').evaluate((button) => [button.click(), button.click()]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await app.saved();
  await app.expectMeters({ Drain: 5 });
});

test('the keys redo, list themselves and search', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Increase Drain', 'Undo');
  await page.keyboard.press('Control+Shift+Z');
  await app.expectMeters({ Drain: 1 });
  await page.keyboard.press('Shift+?');
  await app.tap('Close');
  await page.keyboard.press('/');
  await expect(page.getByRole('searchbox')).toBeFocused();
});
