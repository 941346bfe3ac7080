import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { type Plugin, runnerImport, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import about from './package.json' with { type: 'json' };
import { CHUNKS, compileEagerly, STARTING } from './src/build/chunks.ts';
import { startPage } from './src/build/start-page.ts';
import { PREVIOUS_BUILD } from './src/platform/previous-build.ts';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

const publishedSchema: Plugin = {
  name: 'published-schema',
  async generateBundle() {
    const { module } = await runnerImport<{ jsonSchema(): object }>(`${SOURCE}/formats/file/json-schema.ts`, {
      resolve: { alias: { '~': SOURCE } },
    });
    this.emitFile({
      type: 'asset',
      fileName: 'mindkeep.schema.json',
      source: JSON.stringify(module.jsonSchema()),
    });
  },
};

const installable = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Mindkeep',
    short_name: 'Mindkeep',
    description: about.description,
    display: 'standalone',
    background_color: '#0f1018',
    theme_color: '#0f1018',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,json}'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Routes live in the hash, and another app may live in a folder below this one.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    // Reached only by files that this build lacks: those of a tab that has not been updated yet.
    runtimeCaching: [
      { urlPattern: /\/assets\//, handler: 'CacheFirst', options: { cacheName: PREVIOUS_BUILD } },
    ],
  },
});

const app: UserConfig = {
  base: './',
  plugins: [react(), startPage, publishedSchema, compileEagerly, installable],
  // Names that repeat compress, and hashes do not.
  css: {
    modules: {
      generateScopedName: (name, file) =>
        `${relative(SOURCE, file).replace('.module.css', '').replace(/\W/g, '-')}_${name}`,
    },
  },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox115'],
    modulePreload: {
      polyfill: false,
      // Only for a start. Listing every page's files would add 2 kB to the entry, to save little once cached.
      resolveDependencies: (file, files) => (STARTING.test(file) ? files : []),
    },
    // One small stylesheet spares each page a second request.
    cssCodeSplit: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
};

/** The `mindkeep` command. */
const command: UserConfig = { publicDir: false, build: { outDir: 'bin' } };

export default defineConfig(({ isSsrBuild }) => ({
  ...(isSsrBuild ? command : app),
  define: { __VERSION__: JSON.stringify(about.version) },
  resolve: {
    alias: [
      { find: '~', replacement: SOURCE },
      // Dexie's default build is ES5, which is larger and slower.
      { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
    ],
  },
  test: { include: ['test/**/*.test.{ts,tsx}'], setupFiles: ['test/setup.ts'] },
}));
