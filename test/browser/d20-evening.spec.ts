import { drive, expect, test } from './support/app';

test('an evening with the server stopped', async ({ app, page, site, context }) => {
  await app.offlineReady();
  site.stop();
  await page.reload();
  await app.sample('Psionist');
  await app.expectMeters({ Drain: 0, Strain: 0, Threshold: 12 });

  await app.tap('Hurl');
  await app.box('Distance').fill('60');
  await app.box('Target AC').fill('15');
  await expect(page.getByText('45%')).toBeVisible();
  await app.box('Your dice').fill('12');
  await app.tap('Activate');
  await expect(page.getByRole('status')).toContainText('12 + 4 = 16 against 15');
  await app.expectMeters({ Drain: 1 });
  await app.tap('Undo');

  await app.tap('Force Ward', 'Activate', '+1 hour');
  await app.expectMeters({ Drain: 8, Strain: 4 });
  await expect(page.getByText('Passes out in 10 minutes')).toBeVisible();
  await expect(app.button('+10 min')).toHaveAccessibleDescription('Would pass out after 10 minutes.');
  await app.tap('Daze');
  await expect(page.getByText('You will pass out')).toBeVisible();
  await app.tap('+10 min');
  await app.expectMeters({ Drain: 9, Strain: 0 });
  await app.tap('Activate');
  await expect(page.getByRole('alert')).toContainText('has passed out');

  await app.tap('Wake with aid');
  await expect(page.getByText('1 subdual damage', { exact: true })).toBeVisible();
  await app.tap('Meditate 15 min');
  await app.expectMeters({ Drain: 6 });

  await page.close();
  const reopened = drive(await context.newPage());
  await reopened.page.goto(site.url);
  await reopened.expectMeters({ Drain: 6, Strain: 0, Threshold: 12 });
  await reopened.tap('Undo Meditate');
  await reopened.expectMeters({ Drain: 9 });
  await reopened.tap('Redo');
  await reopened.expectMeters({ Drain: 6 });
});
