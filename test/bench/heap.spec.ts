import { print, test } from './devices';

const ACTIONS = 1_000;
const ROUND = [
  'Force Ward',
  'Activate',
  '+10 min',
  'Release Force Ward',
  'Meditate 15 min',
  'Undo',
  'Meditate 15 min',
  'Increase Drain',
  'Decrease Drain',
  '+1 round',
];

/** Runs in the page, so that the driver's own handles are not counted. */
async function play([names, rounds]) {
  const pause = () => new Promise((resume) => setTimeout(resume));
  const find = (name) =>
    [...document.querySelectorAll('button')].find((button) =>
      (button.ariaLabel ?? button.textContent).startsWith(name),
    );
  for (let round = 0; round < rounds; round++) {
    for (const name of names) {
      for (let tries = 0; !find(name); tries++) {
        if (tries > 2_000) throw new Error(`There is no button called ${name}`);
        await pause();
      }
      find(name).click();
      do await pause();
      while (document.querySelector('[data-save=saving]'));
    }
  }
}

test('Heap, large', async ({ large }) => {
  const app = await large.openApp(`/characters/${large.d20}`);
  await app.throttle(1);
  const rows = {};
  for (let done = 250; done <= ACTIONS; done += 250) {
    await app.page.evaluate(play, [ROUND, 250 / ROUND.length]);
    await app.devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await app.devtools.send('Runtime.getHeapUsage');
    rows[`After ${done} actions`] = { MB: Number((usedSize / 1e6).toFixed(1)) };
  }
  await app.page.close();
  print('JS heap', rows);
});
