import { expect, test } from './support/app';
import { gzippedScripts, SIZE_BUDGET } from './support/size';

test('the welcome page is within the size budget', async ({ app }) => {
  await expect(app.button('Try Sample Psionist')).toBeVisible();
  expect(await gzippedScripts(app.page)).toBeLessThanOrEqual(SIZE_BUDGET);
});

for (const kind of ['Psionist', 'Telepath']) {
  test(`a start at the ${kind}’s play page is within the size budget`, async ({ app, page, site }) => {
    await app.sample(kind);
    await page.goto('about:blank');
    await page.goto(site.url);
    await expect(app.button('Activate')).toBeVisible();
    expect(await gzippedScripts(page)).toBeLessThanOrEqual(SIZE_BUDGET);
  });
}
