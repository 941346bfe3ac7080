import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { test as base, drive, expect, withSeededDice } from './app';

export { expect };

const COMMAND = fileURLToPath(new URL('../../../bin/mindkeep.js', import.meta.url));

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The built `mindkeep` command, on loopback. `start` brings it back after `stop`, with its relay empty. */
export async function runCommand(...options) {
  const port = await freePort();
  let child: ReturnType<typeof spawn> | undefined;
  const command = {
    url: `${options.includes('--cert') ? 'https' : 'http'}://127.0.0.1:${port}/`,
    pid: () => child.pid,
    async start() {
      child = spawn(process.execPath, [COMMAND, '--port', `${port}`, ...options]);
      await once(child.stdout, 'data');
    },
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
  await command.start();
  return command;
}

/** Starts a link from the Table, and resolves to its invitation. `fill` may name another relay. */
export async function startLink(gm, fill = async () => {}) {
  await gm.go('Table');
  await gm.tap('Link tablets');
  await fill();
  await gm.tap('Start link');
  return gm.box('Invitation').inputValue();
}

export async function askToJoin(player, invitation, ...names) {
  await player.go('Table');
  await player.tap('Join a table');
  await player.box('Invitation').fill(invitation);
  for (const name of names) await player.page.getByRole('dialog').getByRole('checkbox', { name }).check();
  await player.page.getByRole('button', { name: 'Join', exact: true }).tap();
}

export const tileOf = (app, name) => app.page.getByRole('article', { name });

/** Links each `[player, character's name]` to the GM, and leaves everyone on the Table. */
export async function linkTable(gm, players, fill?) {
  const invitation = await startLink(gm, fill);
  for (const [player, name] of players) {
    await askToJoin(player, invitation, name);
    await gm.tap(`Admit ${name}`);
  }
  await gm.tap('Done');
  for (const [, name] of players) await expect(tileOf(gm, name)).toContainText('Live');
  return invitation;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  command: async ({}, use) => {
    const command = await runCommand();
    await use(command);
    await command.stop();
  },
  /** Opens the app on another device, with storage of its own. An uncaught error on any fails the test. */
  device: async ({ browser, command }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ url = command.url, prepare = () => {}, ...options } = {}) => {
      const context = await withSeededDice(await browser.newContext({ serviceWorkers: 'block', ...options }));
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      await prepare(page);
      await page.goto(url);
      return drive(page);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** Runs in the page. Presses a button by its name, and waits until that is saved. */
export async function press(name) {
  const pause = () => new Promise((resume) => setTimeout(resume));
  const find = () =>
    [...document.querySelectorAll('button')].find((button) =>
      (button.ariaLabel ?? button.textContent).startsWith(name),
    );
  while (!find()) await pause();
  find().click();
  do await pause();
  while (document.querySelector('[data-save=saving]'));
}
