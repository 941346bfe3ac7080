import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { DIST, serve } from '../browser/support/site';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** `baseline` is the one-button page as Vite builds it by default: a yardstick that does not move. */
export async function buildSites(scratch) {
  const folders = {
    baseline: join(scratch, 'baseline'),
    app: join(scratch, 'app'),
  };
  cpSync(DIST, folders.app, { recursive: true });
  await build({
    root: here('baseline'),
    logLevel: 'error',
    configFile: false,
    base: './',
    plugins: [react(), VitePWA({ injectRegister: false })],
    build: { outDir: folders.baseline },
  });
  for (const name of readdirSync(scratch, { recursive: true }).filter((path) =>
    /\.(html|js|css)$/.test(path),
  )) {
    writeFileSync(join(scratch, `${name}.gz`), gzipSync(readFileSync(join(scratch, name))));
  }
  return folders;
}

/** Gzipped, as a static host would serve them. */
export const serveSites = async ({ baseline, app }) => ({
  baseline: await serve(baseline, { gzip: true }),
  app: await serve(app, { gzip: true }),
});
