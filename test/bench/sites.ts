import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { DIST, serve } from '../browser/support/site';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The baseline is built with the app's own Vite configuration, so that the two differ only in their code. */
export async function buildSites(scratch) {
  const folders = { baseline: join(scratch, 'baseline'), app: join(scratch, 'app') };
  cpSync(DIST, folders.app, { recursive: true });
  await build({
    configFile: here('../../vite.config.ts'),
    root: here('baseline'),
    logLevel: 'error',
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
