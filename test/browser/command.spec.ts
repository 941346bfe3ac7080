import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { drive, expect, test } from './support/app';

const COMMAND = fileURLToPath(new URL('../../bin/mindkeep.js', import.meta.url));
const run = (...options) =>
  spawnSync(process.execPath, [COMMAND, ...options], { encoding: 'utf8', timeout: 20_000 });

for (const [options, host] of [
  [[], '127.0.0.1'],
  [['--host', 'localhost'], 'localhost'],
])
  test(`the command serves the app on ${host}, and says so`, async ({ page, site }) => {
    const { port } = new URL(site.url);
    site.stop();
    const command = spawn(process.execPath, [COMMAND, '--port', port, ...options]);
    try {
      const [said] = await once(command.stdout, 'data');
      expect(`${said}`).toContain(`Mindkeep is at http://${host}:${port}/`);
      expect(`${said}`).not.toContain('On other devices');
      await page.goto(`http://${host}:${port}/`);
      const app = drive(page);
      await app.sample('Psionist');
      await app.expectMeters({ Threshold: 12 });
    } finally {
      command.kill();
    }
  });

test('a port in use is reported, and the command does not move to another', ({ site }) => {
  expect(run('--port', new URL(site.url).port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another, empty, store'),
  });
});

test('bad options are refused by name', () => {
  expect(run('--port', 'eighty')).toMatchObject({ status: 1, stderr: expect.stringContaining('"eighty"') });
  expect(run('--host=')).toMatchObject({ status: 1, stderr: expect.stringContaining('--host') });
  expect(run('--cert', COMMAND)).toMatchObject({ status: 1, stderr: expect.stringContaining('go together') });
  expect(run('--cert', COMMAND, '--key', COMMAND)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('PEM'),
  });
  expect(run('--colour')).toMatchObject({ status: 1, stderr: expect.stringContaining('--colour') });
});
