import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

export const SIZE_BUDGET = 165_000;

/** The gzipped bytes of every script that the page has loaded so far. */
export async function gzippedScripts(page, folder = DIST) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = [...new Set(urls)].filter((url) => /\/assets\/.*\.js$/.test(url));
  if (scripts.length === 0) throw new Error('The page loaded no script');
  return scripts.reduce(
    (bytes, url) => bytes + gzipSync(readFileSync(join(folder, 'assets', basename(url)))).length,
    0,
  );
}
