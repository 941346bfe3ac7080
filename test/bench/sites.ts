import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { DIST, serve } from '../browser/support/site';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Serves a build gzipped, as a static host would. */
async function serveGzipped(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (/\.(html|js|css)$/.test(name))
      writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  }
  return { folder, ...(await serve(folder, { gzip: true })) };
}

export function serveApp(folder) {
  cpSync(DIST, folder, { recursive: true });
  return serveGzipped(folder);
}

/** Built with the app's own Vite configuration, so that the two differ only in their code. */
export async function serveBaseline(folder) {
  await build({
    configFile: here('../../vite.config.ts'),
    root: here('baseline'),
    logLevel: 'error',
    build: { outDir: folder, emptyOutDir: true },
  });
  return serveGzipped(folder);
}
