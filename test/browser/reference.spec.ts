import { expect, SIZES, test } from './support/app';

test('a number leads to its rule, which can be searched with the server gone', async ({
  app,
  page,
  site,
}) => {
  await app.sample('Psionist');
  await app.offlineReady();
  site.stop();
  await page.getByRole('button', { name: /^Explain.*Strain/ }).tap();
  await app.go('Read the rule');
  const heading = (name) => page.getByRole('heading', { name, level: 3 });
  await expect(heading(/^Strain$/)).toBeInViewport();

  await page.getByRole('searchbox').fill('missing components');
  await expect(heading(/^Strain$/)).toHaveCount(0);
  await expect(page.locator('mark').first()).toBeInViewport();
  await app.expectAccessible();
  await page.getByRole('article').getByRole('link', { name: 'ruling 3' }).tap();
  await expect(heading('Ruling 3')).toBeInViewport();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('on a phone, a link and the list of rules each show their topic, with a way back', async ({
  app,
  page,
}) => {
  await page.setViewportSize(SIZES.phone);
  await app.sample('Psionist');
  await app.go('Meditate');
  await app.go('Read the rule');
  await expect(page.getByRole('heading', { name: 'Meditation', exact: true })).toBeInViewport();
  await page.getByRole('combobox').selectOption('save-dc');
  await expect(page.getByRole('heading', { name: 'Save DC', exact: true })).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await app.tap('Back', 'Back');
  await expect(app.button('Start timer')).toBeVisible();
});

test('About credits both authors and links to the Online Policy', async ({ app, page }) => {
  await app.go('Settings');
  await app.go('About');
  await expect(app.link('Read the d20')).toHaveAttribute('href', /digitalgrunt\.com/);
  await expect(app.link('Read the GURPS')).toHaveAttribute('href', /dangerousthing/);
  await expect(app.link('Steve Jackson Games')).toHaveAttribute('href', /online_policy/);
  await expect(page.getByText('GURPS is a trademark of Steve Jackson Games')).toBeVisible();
  await app.expectAccessible();
});

for (const [kind, power] of [
  ['Psionist', 'd20 + 6 vs AC'],
  ['Telepath', 'TK Grab 12'],
]) {
  test(`the ${kind} prints alone on one page of A4 or Letter`, async ({ app, page }) => {
    await app.sample(kind);
    await app.tap('More for this character');
    await app.go('Print');
    await expect(page.getByRole('cell', { name: power })).toBeVisible();
    await app.expectAccessible();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('button')).toHaveCount(0);
    await expect(page.getByRole('link')).toHaveCount(0);
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });
}
