import { drive } from './support/app';
import { browserFilming } from './support/camera';
import { launchOptions } from './support/chromium';
import { expect, startLink, test } from './support/link';

// To the browser this name is another machine, with no camera or service worker. It leads to loopback.
const LAPTOP = 'laptop.test';
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`],
  },
});

async function digitsOf(app) {
  const text = await app.page
    .getByRole('complementary', { name: 'Linked table' })
    .getByText(/\d{4}/)
    .innerText();
  return text.match(/\d{4}/)[0];
}

test('a GM at 127.0.0.1 hands out the network’s address, and an empty browser joins by opening it', async ({
  device,
  command,
}) => {
  const gm = await device();
  expect(await startLink(gm)).toContain(command.url);
  await expect(gm.page.getByRole('dialog')).toContainText(/works only on this computer.*--host 0\.0\.0\.0/);

  // What the command answers when it listens on a network too.
  const shared = command.url.replace('127.0.0.1', LAPTOP);
  await gm.page.route('**/relay', (route) =>
    route.fulfill({ status: 204, headers: { 'Mindkeep-Addresses': shared } }),
  );
  await gm.tap('Done', 'Link tablets');
  const invitation = await gm.box('Invitation').inputValue();
  expect(invitation).toContain(shared);
  expect(invitation).not.toContain('127.0.0.1');
  await expect(gm.page.getByRole('dialog')).not.toContainText('only on this computer');

  const sockets = [];
  const player = await device({
    url: shared,
    prepare: (page) => page.on('websocket', (one) => sockets.push(one.url())),
  });
  await expect(player.page.getByRole('main')).toContainText('opens only while the computer that serves it');
  await expect(player.page.getByText('works offline')).toHaveCount(0);
  await player.page.goto(invitation);
  await expect(player.page).toHaveURL(`${shared}#/mindkeep:join`);
  await player.page.reload();
  await expect(player.page.getByRole('dialog')).toContainText('You need no character');
  await player.expectAccessible();
  expect(sockets).toEqual([]);
  await player.tap('Join');
  await gm.tap(`Admit Tablet ${await digitsOf(player)}`);
  await expect(player.button('Linked · live')).toBeVisible();
});

test('Scan reads the GM’s code through the camera', async ({ device, command }, info) => {
  const gm = await device();
  const invitation = await startLink(gm);
  const browser = await browserFilming(gm.page.getByRole('img', { name: 'QR code' }), info.outputPath());
  try {
    const player = drive(await browser.newPage({ serviceWorkers: 'block' }));
    await player.page.goto(command.url);
    await player.go('Join a table');
    await player.tap('Scan');
    await expect(player.box('Invitation')).toHaveValue(invitation);
    await expect(player.page.getByLabel('Camera')).toHaveCount(0);
    await player.tap('Join');
    await expect(gm.button(`Admit Tablet ${await digitsOf(player)}`)).toBeVisible();
  } finally {
    await browser.close();
  }
});
