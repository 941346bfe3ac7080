import { expect, test } from './support/app';
import { gzippedScripts } from './support/size';

/** Gzipped. The welcome page waits for the network, so it is held well under the cap of 220 kB. */
const WELCOME_BYTES = 165_000;
/** A start at Play reads both systems' rules and screens, from the offline cache. It is over the cap, and must not grow. */
const PLAY_BYTES = 252_000;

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

test('a start at Play is within the size budget', async ({ app, page, site }) => {
  await app.sample('Psionist');
  expect(await weighStart(page, site.url, 'Activate')).toBeLessThanOrEqual(PLAY_BYTES);
});
