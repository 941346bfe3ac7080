import { expect, test } from './support/app';
import { gzippedScripts } from './support/size';

/** Gzipped. */
const CAP_BYTES = 220_000;
/** The welcome page waits for the network, so it is held well under the cap. */
const WELCOME_BYTES = 160_000;

/** Starts the app afresh, and weighs the scripts that it asked for before `button` was on the page. */
async function weighStart(page, url, button) {
  await page.addInitScript((name) => {
    new MutationObserver(() => {
      if ([...document.querySelectorAll('button')].some((it) => it.textContent.startsWith(name)))
        window.shown ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  }, button);
  await page.goto('about:blank');
  await page.goto(url);
  return gzippedScripts(page, await (await page.waitForFunction(() => window.shown)).jsonValue());
}

test('the welcome page is within the size budget', async ({ page, site }) => {
  expect(await weighStart(page, site.url, 'Try Sample Psionist')).toBeLessThanOrEqual(WELCOME_BYTES);
});

for (const sample of ['Psionist', 'Telepath']) {
  test(`a start at the Sample ${sample} is within the size budget`, async ({ app, page, site }) => {
    await app.sample(sample);
    expect(await weighStart(page, site.url, 'Activate')).toBeLessThanOrEqual(CAP_BYTES);
  });
}
