import { psionist } from '../party';
import { certificateIn, startMosquitto } from './support/brokers';
import { expect, runCommand, startLink, test, tileOf } from './support/link';
import { seed } from './support/seed';

/** Runs in the page. Chrome does this to a tab that has been hidden for five minutes. */
function slowTimers() {
  const { setInterval } = window;
  window.setInterval = (run, ms) => setInterval(run, Math.max(ms, 60_000));
}

const PING = 0xc0;

test('over wss through mosquitto, a character of several messages arrives, and a hidden GM stays in touch', async ({
  device,
}, info) => {
  const mosquitto = await startMosquitto(info.outputPath('broker'), 'table', 'open sesame', { secure: true });
  const host = await runCommand(...certificateIn(info.outputPath('host')));
  try {
    const sent = [];
    async function prepare(page) {
      await page.addInitScript(slowTimers);
      page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
    }
    const options = { url: host.url, ignoreHTTPSErrors: true };
    const gm = await device({ ...options, prepare });
    const invitation = await startLink(gm, async () => {
      await gm.box('Relay').fill(mosquitto.url);
      await gm.page.getByText('User name and password').tap();
      await gm.box('User name').fill('table');
      await gm.page.getByLabel('Password').fill('open sesame');
    });
    await expect(gm.page.getByRole('dialog')).toContainText('password are in this invitation');

    const character = psionist('Adelheid');
    const [power] = character.sheet.powers;
    const wordy = Array.from({ length: 3 }, (_, i) => ({
      ...power,
      id: `wordy-${i}`,
      description: 'x'.repeat(100_000),
    }));
    const ada = await device(options);
    await seed(
      ada.page,
      { characters: [{ ...character, sheet: { ...character.sheet, powers: wordy } }] },
      '/characters',
    );
    await ada.page.goto(invitation);
    await ada.page.getByRole('checkbox', { name: 'Adelheid' }).check();
    await ada.tap('Join');
    await gm.tap('Admit Adelheid', 'Done');
    sent.length = 0;
    await expect(tileOf(gm, 'Adelheid')).toContainText('Live', { timeout: 30_000 });
    await gm.tap('Open Adelheid', 'Damage', '4', 'Apply 4', 'Close');
    await expect(tileOf(ada, 'Adelheid').getByRole('meter', { name: 'HP' })).toHaveAttribute(
      'aria-valuenow',
      '25',
    );

    const has = (isWanted) => expect.poll(() => sent.some(isWanted), { timeout: 30_000 }).toBe(true);
    await has((frame) => frame.includes('/down/pulse'));
    await has((frame) => frame[0] === PING);
    await expect(ada.button('Linked · live')).toBeVisible();
  } finally {
    mosquitto.stop();
    await host.stop();
  }
});
