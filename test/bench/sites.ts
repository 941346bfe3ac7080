import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { DIST, serve } from '../browser/support/site';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * `baseline` is the one-button page as Vite builds it by default: a yardstick that does not move.
 * `tuned` is the same page with the app's own build settings, which shows what only the app's code costs.
 */
export async function buildSites(scratch) {
  const folders = {
    baseline: join(scratch, 'baseline'),
    tuned: join(scratch, 'tuned'),
    app: join(scratch, 'app'),
  };
  cpSync(DIST, folders.app, { recursive: true });
  const page = { root: here('baseline'), logLevel: 'error' };
  await build({
    ...page,
    configFile: false,
    base: './',
    plugins: [react(), VitePWA({ injectRegister: false })],
    build: { outDir: folders.baseline },
  });
  await build({ ...page, configFile: here('../../vite.config.ts'), build: { outDir: folders.tuned } });
  for (const name of readdirSync(scratch, { recursive: true }).filter((path) =>
    /\.(html|js|css)$/.test(path),
  )) {
    writeFileSync(join(scratch, `${name}.gz`), gzipSync(readFileSync(join(scratch, name))));
  }
  return folders;
}

/** Gzipped, as a static host would serve them. */
export const serveSites = async ({ baseline, tuned, app }) => ({
  tuned: await serve(tuned, { gzip: true }),
  baseline: await serve(baseline, { gzip: true }),
  app: await serve(app, { gzip: true }),
});
