import { skill, trait, wren } from '../formats/gcs/sheets';
import { print, test } from './devices';
import { median, repeats } from './stopwatch';

/** Times `action` several times. `reset` runs between, off the clock. The first time includes loading code. */
async function repeat(action, reset) {
  const times = [];
  for (let round = 0; round < repeats(3); round++) {
    times.push(await action(round));
    await reset?.();
  }
  return { 'first ms': Math.round(times[0]), 'median ms': Math.round(median(times)) };
}

const tapping = (app, name, back, until) =>
  repeat(
    () => app.timeTap(app.button(name).first(), { until }),
    back && (() => app.timeTap(app.button(back), { quiet: 300 })),
  );

/** What shows that each page has arrived with its content. */
const CONTENT = {
  Meditate: '[class*=meditation]',
  Journal: 'main article',
  Sheet: 'main textarea',
  Characters: 'article [role=meter]',
  Table: 'article [role=meter]',
  Gestalt: 'main button',
  Library: 'main input[type=search]',
  Rules: 'main article',
};

async function opening(app, link, back) {
  const go = (name) => app.timeTap(app.link(name).first(), { quiet: 300, until: CONTENT[name] });
  return repeat(
    () => go(link),
    () => go(back),
  );
}

async function typing(app, box, text) {
  await box.focus();
  return repeat((round) => app.time(() => app.page.keyboard.press(text[round])));
}

/** Frames while a list is scrolled 50 px a frame. */
async function scrolling(app) {
  const frames = await app.page.evaluate(async () => {
    const gaps = [];
    for (let last = await new Promise(requestAnimationFrame); gaps.length < 300; ) {
      scrollBy(0, 50);
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    scrollTo(0, 0);
    return gaps.sort((a, b) => a - b);
  });
  return { 'median ms': Math.round(frames[150]), 'p95 ms': Math.round(frames[285]) };
}

/** A GCS character of 200 kB, most of it traits and skills that are not psi. */
function largeSheet(grown = false) {
  const sheet = wren(grown);
  const notes = 'A note of the length that a book’s trait carries. '.repeat(12);
  for (let i = 0; JSON.stringify(sheet).length < 200_000; i++) {
    sheet.traits.push(trait(`${i} Trait`, 5, { notes, modifiers: [{ name: 'Limited', cost_adj: '-10%' }] }));
    sheet.skills.push(skill(`${i} Skill`, 'dx/a', 2, 11, { defaults: [{ type: 'dx', modifier: -5 }] }));
  }
  return { name: 'Wren.gcs', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(sheet)) };
}

test('Characters’ pages, large', async ({ large: device }, { title }) => {
  const rows = {};
  let app = await device.openApp(`/characters/${device.d20}`);
  rows['Pick a power'] = await repeat((round) =>
    app.timeTap(app.button(round % 2 ? 'Hurl' : 'Force Ward').first()),
  );
  rows.Undo = await repeat(async () => {
    await app.timeTap(app.button('Activate'));
    return app.timeTap(app.button('Undo'));
  });
  rows['Meditate 15 min'] = await tapping(app, 'Meditate 15 min', 'Undo');
  await app.page.getByRole('tab', { name: 'Rolls' }).tap();
  await app.tap('Will');
  rows['Roll a save'] = await repeat(
    () => app.timeTap(app.page.getByRole('button', { name: 'Roll', exact: true })),
    () => app.tap('Undo'),
  );
  rows['Take damage'] = await repeat(
    async () => {
      await app.button('Damage').first().tap();
      await app.box('Amount').fill('3');
      return app.timeTap(app.button('Apply 3'));
    },
    () => app.tap('Undo'),
  );
  rows['Open Meditate'] = await opening(app, 'Meditate', 'Play');
  rows['Open the journal'] = await opening(app, 'Journal', 'Play');
  rows['Open the d20 sheet'] = await opening(app, 'Sheet', 'Play');
  await app.go('Sheet');
  rows['Type in the d20 sheet'] = await typing(app, app.box('Name'), 'abcdefg');
  await app.tap('Undo');
  rows['Step a score'] = await tapping(app, 'Increase Wisdom');
  await app.tap('Undo');
  await app.go('Journal');
  await app.page.getByRole('searchbox').waitFor();
  rows['Scroll the journal, per frame'] = await scrolling(app);
  await app.page.close();

  app = await device.openApp(`/characters/${device.gurps}`);
  await app.button('TK Grab').first().tap();
  rows['Open the planner'] = await tapping(app, 'Extra effort', 'Close', 'dialog[open]');
  await app.tap('Extra effort');
  rows['Step the planner'] = await tapping(app, 'Increase Level wanted');
  await app.tap('Close');
  rows['Open the GURPS sheet'] = await opening(app, 'Sheet', 'Play');
  await app.go('Sheet');
  rows['Type in the GURPS sheet'] = await typing(app, app.box('Name'), 'abcdefg');
  await app.tap('Undo');
  await app.page.close();
  print(title, rows);
});

test('Other pages, large', async ({ large: device }, { title }) => {
  const rows = {};
  const app = await device.openApp('/about');
  const search = app.page.getByRole('searchbox');
  await app.go('Settings');
  for (const page of ['Characters', 'Table', 'Gestalt', 'Library', 'Rules'])
    rows[`Open ${page}`] = await opening(app, page, 'Settings');

  await app.go('Gestalt');
  rows['Lay out a gestalt'] = await repeat((round) => app.timeTap(app.button(round % 2 ? 'Line' : 'Circle')));
  rows['Roll a gestalt'] = await tapping(app, 'Roll for all', 'Undo');

  await app.go('Library');
  await app.button('Paste powers').waitFor();
  rows['Search the library, per key'] = await typing(app, search, 'stonewa');

  await app.go('Characters');
  await app.button('Back up').waitFor();
  rows['Scroll the roster, per frame'] = await scrolling(app);
  const sheet = largeSheet();
  rows['Preview a 200 kB GCS sheet'] = await repeat(
    async () => {
      const [picker] = await Promise.all([
        app.page.waitForEvent('filechooser'),
        app.page.getByLabel('Import files').tap(),
      ]);
      // The least that a player takes to find a file.
      await app.page.waitForTimeout(1_000);
      return app.time(() => picker.setFiles(sheet), { quiet: 400, until: 'dialog select' });
    },
    () => app.tap('Close'),
  );

  const pick = (file) => app.page.getByLabel('Import files').setInputFiles(file);
  await pick(sheet);
  await app.tap('Confirm import');
  const grown = largeSheet(true);
  rows['Preview its update, merged three ways'] = await repeat(
    () => app.time(() => pick(grown), { quiet: 400, until: 'dialog table' }),
    () => app.tap('Close'),
  );
  rows['Confirm that update'] = await repeat(
    async () => {
      await pick(grown);
      await app.page.getByRole('table').waitFor();
      return app.timeTap(app.button('Confirm import'), { quiet: 300 });
    },
    () => app.tap('Undo'),
  );
  await app.tap('Undo');
  await app.page.close();
  print(title, rows);
});

async function fighting(app, count) {
  const start = await tapping(app, 'Start encounter', 'Undo');
  await app.tap('Start encounter');
  const turn = await tapping(app, 'Next turn', 'Undo');
  await app.tap('Undo');
  return { [`Start an encounter of ${count}`]: start, [`Next turn of ${count}`]: turn };
}

test('Table, large', async ({ large }) => {
  const rows = {};
  const app = await large.openApp('/table');
  const group = (name) =>
    app.time(() => app.page.getByRole('combobox', { name: 'Group' }).selectOption({ label: name }));
  await group('Crowd');
  rows['+10 min for 150'] = await tapping(app, '+10 min', 'Undo');
  Object.assign(rows, await fighting(app, 150));
  await group('Fifteen');
  rows['+10 min for 15'] = await tapping(app, '+10 min', 'Undo');
  Object.assign(rows, await fighting(app, 15));
  rows['A year of downtime for 15'] = await repeat(
    async () => {
      await app.tap('More time', 'Downtime');
      await app.box('Days').fill('365');
      return app.timeTap(app.button('Pass:'));
    },
    () => app.timeTap(app.button('Undo'), { quiet: 300 }),
  );
  await group('Everyone');
  await app.page.close();
  print('Table, large', rows);
});
