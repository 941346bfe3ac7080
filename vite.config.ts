import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { type Plugin, runnerImport, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import about from './package.json' with { type: 'json' };
import { readReference } from './src/features/rules/markdown.ts';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  // A link's relay may be at any address. Nothing connects until someone starts or joins a link.
  "connect-src 'self' ws: wss:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The policy is in the page itself, because a static host sets no headers. The dev server needs inline scripts. */
const pageHead: Plugin = {
  name: 'page-head',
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

const INSTALLED_PAGE = 'installed.html';

/**
 * The page that the service worker answers with. Every file is on the device by then, so it asks for storage, Play
 * and the fonts at once, and not after the first script has run. On a first visit they would hold up the welcome page.
 */
const installedPage: Plugin = {
  name: 'installed-page',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      const links = (files: RegExp, how: string): string[] =>
        Object.keys(bundle).flatMap((file) =>
          files.test(file) ? `<link ${how} crossorigin href="./${file}">` : [],
        );
      const early = [
        ...links(/\/(storage|play)-.*\.js$/, 'rel="modulepreload"'),
        ...links(/\/play-.*\.css$/, 'rel="stylesheet"'),
        ...links(/-latin-\d.*\.woff2$/, 'rel="preload" as="font"'),
      ];
      const source = `${page.source}`.replace('</head>', `${early.join('')}</head>`);
      this.emitFile({ type: 'asset', fileName: INSTALLED_PAGE, source });
    },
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
    directoryIndex: INSTALLED_PAGE,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Routes live in the hash, and another app may live in a folder below this one.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

const rulesAsData: Plugin = {
  name: 'rules-as-data',
  transform: {
    filter: { id: /docs\/rules\.md$/ },
    handler: (markdown) => `export default ${JSON.stringify(readReference(markdown))}`,
  },
};

/** Has Chrome compile each script in the background as it arrives, and not at each function's first call. */
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

const app: UserConfig = {
  base: './',
  plugins: [react(), pageHead, publishedSchema, rulesAsData, compileHint, installedPage, installable],
  // Names that repeat compress, and hashes do not.
  css: {
    modules: {
      generateScopedName: (name, file) =>
        `${relative(SOURCE, file).replace('.module.css', '').replace(/\W/g, '-')}_${name}`,
    },
  },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox121'],
    // test/browser/size.spec.ts guards what a start loads.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          // Many small files cost more than a few large ones. Each group takes along all that it imports.
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: 'storage', test: /app.storage\.ts|platform.backup\.ts/ },
            { name: 'play', test: /app.(Shell|character)\.tsx/ },
            // Apart from the next, so that trying a sample does not wait for it.
            { name: 'samples', test: /roster.samples\.ts/ },
            { name: 'shared', minShareCount: 2 },
          ],
        },
      },
    },
  },
};

/** The `mindkeep` command. */
const command: UserConfig = { publicDir: false, ssr: { noExternal: ['qr'] }, build: { outDir: 'bin' } };

/** These keep no state, so their files can share the modules that each would otherwise load again. */
const PURE_TESTS = 'test/{rules,content}/**/*.test.ts';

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
  test: {
    setupFiles: ['test/setup.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['test/**/*.test.{ts,tsx}'], exclude: [PURE_TESTS] },
      },
    ],
  },
}));
