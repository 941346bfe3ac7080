import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

const HEAD_START = fileURLToPath(new URL('../app/head-start.ts', import.meta.url));

/** In the page itself, because a static host sets no headers. */
const policy = (inlineScript: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(inlineScript).digest('base64')}'`,
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data: blob:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

async function headStart(bundle: Rolldown.OutputBundle): Promise<string> {
  const files = (system: string): string[] =>
    Object.values(bundle)
      .filter((file) => file.type === 'chunk' && [system, 'play'].includes(file.name))
      .map((file) => `./${file.fileName}`);
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    define: { __PLAY_FILES__: { d20: files('d20'), gurps: files('gurps') } },
    build: { write: false, rolldownOptions: { input: HEAD_START, output: { format: 'iife' } } },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}

/** Adds the head start, and a policy that allows no other inline script. The dev server needs its own. */
export const startPage: Plugin = {
  name: 'start-page',
  apply: 'build',
  async transformIndexHtml(html, { bundle = {} }) {
    const script = await headStart(bundle);
    return html
      .replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${policy(script)}" />\n    <title>`,
      )
      .replace('</head>', () => `  <script>${script}</script>\n  </head>`);
  },
};
