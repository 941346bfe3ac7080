import { expect, test } from './support/app';
import { doubleTap } from './support/deliberate';

test('a double tap acts once, unless the button is meant to repeat', async ({ app, page }) => {
  await doubleTap(app.button('Try Sample Psionist'));
  await app.tap('Hurl');
  await doubleTap(app.button('Activate'));
  await app.saved();
  await app.expectMeters({ Drain: 1 });
  await doubleTap(app.button('Increase Drain'));
  await app.expectMeters({ Drain: 3 });
  await doubleTap(app.button('Undo'));
  await app.expectMeters({ Drain: 1 });
  await app.go('Characters');
  await expect(page.getByRole('article')).toHaveCount(1);
});

test('the second tap neither closes the dialog that the first opened, nor moves its focus', async ({
  app,
  page,
}) => {
  await app.tap('Dice tray');
  const focus = () => page.evaluate(() => document.activeElement.outerHTML);
  await expect(page.getByRole('dialog')).toBeVisible();
  const afterOneTap = (await focus()).slice(0, 30);
  await page.keyboard.press('Escape');
  await doubleTap(app.button('Dice tray'));
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await focus()).toContain(afterOneTap);
});

test('dragging a selection out of a dialog leaves it open, and a tap outside closes it', async ({
  app,
  page,
}) => {
  await app.tap('Dice tray');
  await app.box('Formula').hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(5, 700);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
