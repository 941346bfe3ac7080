import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { type Plugin, runnerImport, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import about from './package.json' with { type: 'json' };
import { PREVIOUS_BUILD } from './src/platform/previous-build.ts';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

/**
 * A large store takes the browser a quarter of a second to open, so the page wakes it before any file has loaded.
 * A failure is reported when the app really reads.
 */
const WAKE_STORAGE = '(async () => indexedDB.databases())().catch(() => {})';

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(WAKE_STORAGE).digest('base64')}'`,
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
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <script>${WAKE_STORAGE}</script>\n    <title>`,
    ),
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

type Graph = { getModuleInfo(id: string): { importers: readonly string[] } | null };

/** What only one play page imports goes in its own file, and what both import in a third. */
function playChunk(id: string, graph: Graph): string | null {
  const above = new Set([id]);
  for (const module of above)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) above.add(importer);
  const [d20, gurps] = ['D20Play.tsx', 'GurpsPlay.tsx'].map((page) =>
    [...above].some((module) => module.endsWith(page)),
  );
  if (d20 && gurps) return 'play';
  return d20 ? 'd20' : gurps ? 'gurps' : null;
}

const CHUNKS = [
  { name: 'start', tags: ['$initial' as const] },
  // Each takes along the libraries that it uses, unless an earlier one has.
  ...['play', 'd20', 'gurps'].map((name) => ({
    debugName: name,
    name: (id: string, graph: Graph) =>
      !id.includes('node_modules') && playChunk(id, graph) === name ? name : null,
  })),
  // One file for what other pages share, in place of dozens that would be fetched one after another.
  { name: 'shared', minShareCount: 2, includeDependenciesRecursively: false },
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
  plugins: [react(), pageHead, publishedSchema, compileEagerly, installable],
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
