import mqtt from 'mqtt';
import { TABLE } from '../formats/statblock/blocks';
import { psionist, telepath } from '../party';
import { withSheet } from '../rules/d20/psionist';
import { certificateIn, startMosquitto } from './support/brokers';
import { downloaded, dump } from './support/data';
import { isOutOfSight } from './support/layout-faults';
import { askToJoin, expect, linkTable, runCommand, startLink, test, tileOf } from './support/link';
import { seed } from './support/seed';

test.describe.configure({ mode: 'parallel' });

const ADA = psionist('Adelheid', { notes: 'Owes the ferryman', privateNotes: 'Is the traitor' });

async function holding(app, ...characters) {
  await seed(app.page, { characters }, '/characters');
  return app;
}

const expectTile = (gm, name, meter, value) =>
  expect(tileOf(gm, name).getByRole('meter', { name: meter })).toHaveAttribute('aria-valuenow', `${value}`);

async function openPlay(app, name) {
  await app.go('Characters');
  await app.go(name);
}

/** Start, join, admit; the player's tap reaches the GM's tile, and the GM's damage and time reach the player. */
async function mainFlow(gm, ada, fill?) {
  await linkTable(gm, [[ada, 'Adelheid']], fill);
  await openPlay(ada, 'Adelheid');
  await ada.tap('Increase Drain');
  await expectTile(gm, 'Adelheid', 'Drain', 1);
  await gm.tap('Open Adelheid', 'Damage', '4', 'Apply 4', 'Close', '+10 min');
  await ada.expectMeters({ HP: 25 });
  await expect(ada.button('Undo 10 minutes, from the GM')).toBeVisible();
  await expectTile(gm, 'Adelheid', 'HP', 25);
}

test('a linked evening, on the command’s own relay', async ({ device, command }) => {
  const [frames, fetched] = [[], []];
  const prepare = (page) => {
    page.on('request', (request) => fetched.push(request.url()));
    page.on('websocket', (socket) => {
      fetched.push(socket.url());
      for (const way of ['framesent', 'framereceived']) socket.on(way, ({ payload }) => frames.push(payload));
    });
  };
  const gm = await device({ prepare });
  const ada = await holding(await device({ prepare }), ADA, telepath('Understudy'));

  await test.step('nothing of the link loads or connects until it is asked for', async () => {
    await ada.go('Table');
    await ada.tap('+1 round');
    expect(fetched.filter((url) => /^ws|LinkLayer|relay/.test(url))).toEqual([]);
  });
  await mainFlow(gm, ada);

  await test.step('the GM’s Undo reaches the player', async () => {
    await gm.tap('Undo 10 minutes', 'Undo');
    await ada.expectMeters({ HP: 29 });
  });

  await test.step('with the relay down play goes on, both ends say so, and both catch up', async () => {
    await command.stop();
    await ada.tap('Increase Drain');
    await ada.expectMeters({ Drain: 2 });
    await gm.tap('Open Adelheid', 'Damage', '3', 'Apply 3', 'Damage', '5', 'Apply 5', 'Withdraw 5', 'Close');
    await expect(tileOf(gm, 'Adelheid')).toContainText(/Away.*3 damage waiting/);
    for (const app of [gm, ada]) await expect(app.button('Out of touch')).toBeVisible();
    await command.start();
    await ada.expectMeters({ HP: 26 });
    await expectTile(gm, 'Adelheid', 'Drain', 2);
    await expect(tileOf(gm, 'Adelheid')).not.toContainText('waiting');
  });

  await test.step('it reconnects after a reload, and the newest tab holds the connection', async () => {
    await gm.page.reload();
    const second = await ada.page.context().newPage();
    await second.goto(ada.page.url());
    await expect(second.getByRole('button', { name: 'Linked · live' })).toBeVisible();
    await ada.tap('Increase Drain');
    await expectTile(gm, 'Adelheid', 'Drain', 3);
    await second.close({ runBeforeUnload: true });
    await gm.tap('Open Adelheid', 'Decrease HP', 'Keep a copy', 'Close');
    await ada.expectMeters({ HP: 25 });
  });

  await test.step('the traffic gives nothing away, and the GM gets nothing private', async () => {
    const traffic = Buffer.concat(frames.map((frame) => Buffer.from(frame))).toString('latin1');
    expect(traffic).toContain('mindkeep/');
    expect(traffic).not.toMatch(/Adelheid|ferryman|traitor|Understudy|Force Ward/);
    const stored = JSON.stringify(await dump(gm.page));
    expect(stored).toContain('ferryman');
    expect(stored).not.toMatch(/traitor|Understudy/);
    await gm.go('Characters');
    const backup = await downloaded(gm, 'Back up');
    expect(backup.json.characters).toMatchObject([{ name: 'Adelheid', copiedAt: expect.any(Number) }]);
    expect(backup.text).not.toMatch(/linked:|privateKey|secret/);
  });

  await test.step('ending the link leaves the character whole', async () => {
    await gm.tap('Linked', 'End link', 'End link');
    await expect(ada.page.getByRole('alert')).toContainText('The GM has ended the link');
    await ada.expectMeters({ HP: 25, Drain: 3 });
    expect((await dump(gm.page)).linkedCharacters).toEqual([]);
  });
});

test('a fight: turn order, a called roll, and a hit that the GM applies', async ({ device }) => {
  // So slow that no roll of theirs can tie with the player's 20.
  const npc = (name) => withSheet(psionist(name, { role: 'npc' }), { initiative: -5 });
  const gm = await holding(await device(), npc('Ogre'), npc('Watcher'));
  const ada = await holding(await device(), ADA);
  await linkTable(gm, [[ada, 'Adelheid']]);
  await gm.tap('Start encounter', 'Open Watcher', 'More for Watcher');
  await gm.page.getByRole('checkbox', { name: /^Hid/ }).check();
  await gm.page.keyboard.press('Escape');
  const party = ada.page.getByRole('region', { name: 'The party' });
  await expect(party).toContainText('Ogre');
  await expect(party).not.toContainText('Watcher');

  await gm.tap('Call for a roll', 'Initiative');
  await ada.box('Dice for Initiative').fill('20');
  await ada.tap('Roll Initiative');
  await expect(gm.page.getByRole('list', { name: 'Rolls for Initiative' })).toContainText(/Adelheid 2\d/);
  await gm.tap('Use for the turn order', 'Close the call');
  await expect(party.getByRole('listitem').first()).toContainText('Adelheid');
  while (!(await tileOf(gm, 'Adelheid').getAttribute('aria-current'))) await gm.tap('Next turn');
  await expect(ada.page.getByText('Your turn')).toBeVisible();

  await openPlay(ada, 'Adelheid');
  await ada.page.getByRole('tab', { name: 'Rolls' }).tap();
  await ada.tap('Quarterstaff', 'Aim at', 'Ogre');
  await ada.box('Your dice').first().fill('19');
  await ada.tap('Roll');
  await expect(gm.page.getByText(/^Ogre: \d+ damage, leaving/)).toBeVisible();
  await gm.tap('Apply');
  await expect(gm.page.getByText(/Ogre: Hit, \d+ damage/)).toBeVisible();
  await expect(tileOf(gm, 'Ogre').getByRole('meter', { name: 'HP' })).not.toHaveAttribute(
    'aria-valuenow',
    '29',
  );
  await expect(ada.page.getByRole('status')).toContainText('Hit');
  expect(JSON.stringify(await dump(ada.page))).not.toContain('Watcher');
});

test('forged, replayed and malformed messages, and a removed tablet’s, change nothing', async ({
  device,
  command,
}) => {
  const sent = [];
  const prepare = (page) =>
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => sent.push(Buffer.from(payload))),
    );
  const gm = await device();
  const ada = await holding(await device({ prepare }), ADA);
  await linkTable(gm, [[ada, 'Adelheid']]);
  const [table] = Buffer.concat(sent)
    .toString('latin1')
    .match(/mindkeep\/\w{32}/);
  const client = await mqtt.connectAsync(`${command.url.replace('http', 'ws')}relay`);
  const seen = [];
  client.on('message', (topic, payload) => seen.push([topic, payload]));
  await client.subscribeAsync([`${table}/+/up/+`, `${table}/+/down/+`]);
  await gm.tap('Open Adelheid', 'Damage', '3', 'Apply 3', 'Damage', '2', 'Apply 2', 'Close');
  await expectTile(gm, 'Adelheid', 'HP', 24);

  const recorded = [...seen];
  async function sendAgain() {
    for (const [topic, payload] of recorded) {
      const changed = Buffer.from(payload).fill(1, 1, 2);
      for (const message of [payload, changed, payload.subarray(9), '{"format":2}'])
        await client.publishAsync(topic, message, { qos: 1 });
    }
    await client.publishAsync(recorded[0][0], Buffer.alloc(2_000_000), { qos: 1 });
  }
  await sendAgain();
  // This comes after all of that, so when it has arrived, so has the rest.
  await gm.tap('Open Adelheid', 'Decrease HP', 'Close');
  await expectTile(gm, 'Adelheid', 'HP', 23);
  expect((await dump(ada.page)).journal.map(({ changes }) => changes.hp)).toEqual([-3, -2, -1]);

  await gm.tap('Link tablets', 'Remove Adelheid');
  await gm.page.getByRole('button', { name: 'Remove', exact: true }).tap();
  await expect(ada.page.getByRole('alert')).toContainText('removed this tablet');
  await sendAgain();
  await askToJoin(ada, await gm.box('Invitation').inputValue(), 'Adelheid');
  await expect(gm.button('Admit')).toHaveCount(1);
  expect((await dump(gm.page)).linkedCharacters).toEqual([]);
  await client.endAsync();
});

test('the main flow through mosquitto, with a password, from a static host', async ({
  device,
  site,
}, info) => {
  const mosquitto = await startMosquitto(info.outputPath(), 'table', 'open sesame');
  try {
    const gm = await device({ url: site.url });
    const fill = (password) => async () => {
      await gm.box('Relay').fill(mosquitto.url);
      await gm.page.getByText('User name and password').tap();
      await gm.box('User name').fill('table');
      await gm.page.getByLabel('Password').fill(password);
    };
    await startLink(gm, async () => {
      await expect(gm.box('Relay')).toHaveValue('');
      await fill('wrong')();
    });
    await expect(gm.page.getByRole('dialog')).toContainText('refused the user name or password');
    await gm.tap('End link', 'End link');
    await mainFlow(gm, await holding(await device({ url: site.url }), ADA), fill('open sesame'));
  } finally {
    mosquitto.stop();
  }
});

test('the main flow over wss', async ({ device }, info) => {
  const secure = await runCommand(...certificateIn(info.outputPath()));
  try {
    const options = { url: secure.url, ignoreHTTPSErrors: true };
    const [gm, ada] = [await device(options), await holding(await device(options), ADA)];
    await mainFlow(gm, ada, () => expect(gm.box('Relay')).toHaveValue(/^wss:/));
  } finally {
    await secure.stop();
  }
});

test('a tablet that slept through the end of the link is told so, and can leave', async ({
  device,
  command,
}) => {
  const [gm, player] = [await device(), await device()];
  await player.sample('Psionist');
  await linkTable(gm, [[player, 'Sample Psionist']]);
  await player.page.goto('about:blank');
  await gm.tap('Link tablets', 'End link', 'End link');
  await expect(tileOf(gm, 'Sample Psionist')).toHaveCount(0);

  await player.page.goto(`${command.url}#/table`);
  const prompts = player.page.getByRole('complementary', { name: 'Linked table' });
  await expect(prompts).toContainText('The GM may have ended this link', { timeout: 60_000 });
  await player.tap('Leave the table', 'Leave the table');
  await expect(player.button('Join a table')).toBeVisible();
  await expect(tileOf(player, 'Sample Psionist')).toBeVisible();
});

test('on phones, the GM sees a full attack’s Apply, and its target sees what it did', async ({ device }) => {
  const viewport = { width: 390, height: 664 };
  const [gm, player] = [await device({ viewport }), await device({ viewport })];
  await player.sample('Psionist');
  await linkTable(gm, [[player, 'Sample Psionist']]);
  await player.go('Characters');
  await player.go('Sample Psionist');
  await gm.tap('Start encounter', 'Paste a stat block');
  await gm.box('Stat block').fill(TABLE.replace(/\+\d+ melee/g, '+30 melee').replace(/\(1d[68]/g, '(1d2'));
  await gm.tap('Confirm import', 'Open Bog Troll', 'Full attack');
  await expect(gm.page.getByRole('button', { name: 'Roll', exact: true })).toBeInViewport({ ratio: 1 });
  await gm.tap('Aim at', 'Sample Psionist');
  await gm.page.getByText('Real dice').click();
  for (const swing of ['Claw 1', 'Claw 2', 'Bite']) await gm.box(`Dice for ${swing}`).fill('10');
  await gm.tap('Roll');
  expect(await gm.button('Apply').evaluate(isOutOfSight)).toBe(false);
  await gm.tap('Apply');
  const news = player.page.getByText(/Sample Psionist has \d+ of 29 HP/);
  await expect(news).toBeInViewport();
  await player.tap('Increase Drain');
  await expect(news).toBeHidden();
});
