import { drive, expect, test } from './support/app';

const MINUTE = 60_000;

/** The sample with Drain 9, on the Meditate page, under a wall clock that moves only when told to. */
async function weary(app) {
  await app.page.clock.setFixedTime(0);
  await app.sample('Psionist');
  await app.tap('Daze', 'Activate', 'Activate', 'Activate');
  await app.go('Meditate');
  await app.expectMeters({ Drain: 9 });
}

const minutesIn = (app, minutes) => app.page.clock.setFixedTime(minutes * MINUTE);

test('any span at once, with its result shown first', async ({ app, page }) => {
  await weary(app);
  await expect(page.getByText('Fully clear after 1 hour')).toBeVisible();
  await app.box('Minutes').fill('14');
  await expect(page.getByText('under 15 minutes will not count')).toBeVisible();
  await app.box('Minutes').fill('35');
  await expect(page.getByText('Leaves Drain 3, Strain 0, 35 min today')).toBeVisible();
  await app.tap('Meditate at once');
  await app.expectMeters({ Drain: 3, 'Minutes today': 35 });
  await app.tap('Until clear', 'Meditate at once');
  await app.expectMeters({ Drain: 0, 'Minutes today': 60 });
  await app.tap('Move the day');
  await app.box('Hours').fill('0');
  await expect(page.getByText('must end within the next 24 hours')).toBeVisible();
  await app.box('Hours').fill('2');
  await app.tap('Move it');
  await expect(page.getByText('Day 1 · 11:00')).toBeVisible();
  await app.expectAccessible();
});

test('the timer survives a reload and a second tab, credits each minute once, and undoes in one step', async ({
  app,
  page,
  context,
}) => {
  await weary(app);
  await app.tap('Start timer');
  await minutesIn(app, 16);
  await app.expectMeters({ Drain: 6, 'Minutes today': 16 });
  await expect(page.getByRole('timer')).toHaveText('44:00');
  await app.expectAccessible();

  await page.reload();
  const second = drive(await context.newPage());
  await second.page.goto(page.url());
  await second.go('Play');
  await minutesIn(app, 30);
  await second.expectMeters({ Drain: 3 });
  await expect(second.link('Sitting')).toContainText('30:00');
  await second.expectAccessible();
  await app.expectMeters({ Drain: 3, 'Minutes today': 30 });

  await minutesIn(app, 600);
  await expect(app.button('Start timer')).toBeVisible();
  await expect(second.page.getByText('Day 1 · 09:00')).toBeVisible();
  await app.tap('Undo timed sitting');
  await minutesIn(app, 700);
  await second.expectMeters({ Drain: 9 });
  await expect(second.link('Sitting')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a pause holds the sitting, and stopping early says first that it will not count', async ({
  app,
  page,
}) => {
  await weary(app);
  await app.tap('×10', 'Start timer');
  await minutesIn(app, 1);
  await app.tap('Pause');
  await minutesIn(app, 100);
  await app.tap('Resume');
  await expect(page.getByRole('timer')).toHaveText('50:00');
  await expect(page.getByText('this sitting will not count')).toBeVisible();
  await app.tap('Stop without credit');
  await app.expectMeters({ Drain: 9, 'Minutes today': 0 });
  await app.tap('Start timer');
  await minutesIn(app, 120);
  await app.tap('Stop and keep 20 min');
  await app.expectMeters({ Drain: 6, 'Minutes today': 20 });
});

test('it keeps the screen awake while it runs, and chimes', async ({ app, page }) => {
  await weary(app);
  await page.evaluate(() => {
    window.seen = { locks: 0, tones: 0 };
    navigator.wakeLock.request = async () => {
      let held = true;
      window.seen.locks++;
      return {
        async release() {
          if (held) window.seen.locks--;
          held = false;
        },
      };
    };
    OscillatorNode.prototype.start = () => window.seen.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const seen = () => page.evaluate(() => window.seen);
  await app.tap('30 min', 'Start timer');
  await expect.poll(seen).toEqual({ locks: 1, tones: 0 });
  await minutesIn(app, 15);
  await expect.poll(seen).toEqual({ locks: 1, tones: 2 });
  await minutesIn(app, 30);
  await expect.poll(seen).toEqual({ locks: 0, tones: 8 });
});

test('after a reload, the tap that resumes a sitting also lets it chime', async ({ app, page }) => {
  await weary(app);
  await app.tap('Start timer', 'Pause');
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await page.reload();
  await expect(page.getByRole('navigation', { name: 'Timer' })).toBeAttached();
  await app.tap('Resume');
  await minutesIn(app, 15);
  await expect.poll(() => page.evaluate(() => window.tones)).toBe(2);
});
