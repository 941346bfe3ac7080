import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from 'es-toolkit';
import { DIST } from './site';

/** The gzipped bytes of each script that the page asked for before the time `shown` on its own clock. */
async function scriptSizes(page, shown) {
  const requests = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const scripts = requests.filter(
    ({ name, startTime }) => startTime < shown && /\/assets\/.*\.js$/.test(name),
  );
  if (scripts.length === 0) throw new Error('The page loaded no script');
  const files = new Set(scripts.map(({ name }) => basename(name)));
  return [...files].map((file) => gzipSync(readFileSync(join(DIST, 'assets', file))).length);
}

/** Runs in the page. Notes when the button or, with none, the heading is there. */
function noteFirstScreen(button) {
  new MutationObserver(() => {
    const named = (it) => it.textContent.startsWith(button);
    const first = button
      ? [...document.querySelectorAll('button')].find(named)
      : document.querySelector('h1');
    if (first) window.shown ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

/** Starts the app at `url` in another tab, and weighs the scripts that its first screen waited for. */
export async function weighStart(context, url, button = '') {
  const page = await context.newPage();
  await page.addInitScript(noteFirstScreen, button);
  await page.goto(url);
  const sizes = await scriptSizes(page, await (await page.waitForFunction(() => window.shown)).jsonValue());
  await page.close();
  return { scripts: sizes.length, kB: Math.round(sum(sizes) / 1_000) };
}
