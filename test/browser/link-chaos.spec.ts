import { seededRandom } from '../link/network';
import { psionist } from '../party';
import { SIZES } from './support/app';
import { startFaultyRelay } from './support/brokers';
import { dump } from './support/data';
import { expect, linkTable, press, test } from './support/link';
import { seed } from './support/seed';

const ACTIONS = Number(process.env.ACTIONS ?? 1_000);
const SPANS = { '+1 round': '1 round', '+10 min': '10 minutes' };

test('a GM and five players act 1,000 times over a faulty relay, and nothing is lost or doubled', async ({
  device,
}) => {
  test.setTimeout(600_000);
  const random = seededRandom(15);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const relay = await startFaultyRelay(seededRandom(16));
  try {
    const gm = await device({ viewport: SIZES.phone });
    const players = [];
    for (const name of ['Ada', 'Bryn', 'Cato', 'Dara', 'Emrys']) {
      const app = await device({ viewport: SIZES.phone });
      await seed(app.page, { characters: [psionist(name)] }, '/table');
      players.push([app, name]);
    }
    await linkTable(gm, players, () => gm.box('Relay').fill(relay.url));
    for (const [app, name] of players)
      await app.page.goto(app.page.url().replace(/table$/, `characters/${name.toLowerCase()}`));

    const devices = [gm, ...players.map(([app]) => app)].map(({ page }) => ({ page, url: page.url() }));
    const wake = ({ page, url }) => page.goto('about:blank').then(() => page.goto(url));
    const isAsleep = ({ page }) => page.url() === 'about:blank';
    const passed = [];
    relay.chaos = 0.1;
    for (let done = 0; done < ACTIONS; ) {
      const [one, luck] = [pick(devices), random()];
      if (luck < 0.003) await relay.restart();
      else if (luck < 0.013) await one.page.goto('about:blank');
      else if (luck < 0.02 || (isAsleep(one) && luck < 0.15)) await wake(one);
      else if (!isAsleep(one)) {
        const name = pick(one === devices[0] ? Object.keys(SPANS) : ['Increase Drain', 'Decrease Drain']);
        if (name in SPANS) passed.push(SPANS[name]);
        await one.page.evaluate(press, name);
        done++;
      }
    }
    relay.chaos = 0;
    for (const one of devices.filter(isAsleep)) await wake(one);

    await expect(async () => {
      const { linkedCharacters } = await dump(gm.page);
      for (const [app, name] of players) {
        const { characters, journal } = await dump(app.page);
        expect(journal.filter(({ sender }) => sender).map(({ title }) => title)).toEqual(passed);
        expect(linkedCharacters.find((view) => view.name === name).play).toEqual(characters[0].play);
      }
    }).toPass({ timeout: 90_000 });
  } finally {
    relay.stop();
  }
});
