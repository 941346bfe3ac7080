import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { type Plugin, runnerImport, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import about from './package.json' with { type: 'json' };
import { PREVIOUS_BUILD } from './src/platform/previous-build.ts';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, because a static host sets no headers. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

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

/** Each takes what it imports with it, unless an earlier one has. So a start at the play page loads three files. */
const CHUNKS = [
  { name: 'start', tags: ['$initial' as const] },
  {
    name: 'play',
    test: /panels\/(PlayLayout|ActionPanel|ClockBar|Modifiers|DiceInput|Explain|Ledger|Held)\.tsx|ui\/(Stepper|StepPlot)\.tsx|ui\/Field\.tsx|common\/odds/,
  },
  { name: 'd20', test: /D20Play\.tsx/ },
  { name: 'gurps', test: /GurpsPlay\.tsx/ },
];

const STARTING = /\/(index|play|d20|gurps)-.*\.js$/;

/** Has Chrome compile a start's code in the background as it arrives, and not on the main thread at each first call. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && STARTING.test(file.fileName))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

const app: UserConfig = {
  base: './',
  plugins: [react(), contentSecurityPolicy, publishedSchema, compileEagerly, installable],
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
