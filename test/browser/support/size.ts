import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

/** The gzipped bytes of the scripts that the page asked for before the time `shown` on its own clock. */
export async function gzippedScripts(page, shown, folder = DIST) {
  const requests = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const scripts = requests.filter(
    ({ name, startTime }) => startTime < shown && /\/assets\/.*\.js$/.test(name),
  );
  if (scripts.length === 0) throw new Error('The page loaded no script');
  return scripts.reduce(
    (bytes, { name }) => bytes + gzipSync(readFileSync(join(folder, 'assets', basename(name)))).length,
    0,
  );
}
