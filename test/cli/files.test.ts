import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serveFiles } from '~/cli/files';

let folder: string;
let server: ReturnType<typeof createServer>;

function build(script) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), `<script src="assets/${script}"></script>`);
  writeFileSync(join(folder, 'assets', script), `// ${script}`);
}

const get = (path, headers = {}) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'mindkeep-'));
  build('old.js');
  server = createServer(serveFiles(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterEach(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true, force: true });
});

test('after a rebuild the new files are served, and the old ones are not found', async () => {
  expect((await get('/assets/old.js')).status).toBe(200);
  build('much-newer.js');
  expect((await get('/assets/old.js')).status).toBe(404);
  expect(await (await get('/')).text()).toBe('<script src="assets/much-newer.js"></script>');
  expect(await (await get('/assets/much-newer.js')).text()).toBe('// much-newer.js');
});

test.each(['bytes=5-2', 'bytes=-', 'bytes=900-', 'lines=1'])(
  'Range: %s gets the whole file',
  async (range) => {
    const response = await get('/assets/old.js', { range });
    expect([response.status, await response.text()]).toEqual([200, '// old.js']);
  },
);

test('only files with a hash in their name are cached for good', async () => {
  expect((await get('/')).headers.get('cache-control')).toBe('no-cache');
  expect((await get('/assets/old.js')).headers.get('cache-control')).toContain('immutable');
});
