import { readFileSync } from 'node:fs';
import { telepath } from '../party';
import { expect, test } from './support/app';
import { confirmImport, downloaded, dump, owned, pick } from './support/data';
import { seed } from './support/seed';
import { holdStorage } from './support/slow-storage';

const BACKUP = readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url), 'utf8');

async function open(app, name) {
  await app.go(name);
  await app.link('Play').waitFor();
}

async function exportedPsionist(app) {
  await app.sample('Psionist');
  await app.tap('Force Ward', 'Activate');
  return downloaded(app, 'Export');
}

test('an export comes back beside the original, and the import can be undone', async ({ app, page }) => {
  const file = await exportedPsionist(app);
  expect(file.name).toBe('Sample-Psionist.mindkeep.json');
  const before = owned(await dump(page));

  const resaved = `\uFEFF${JSON.stringify(file.json, null, '\t').replaceAll('\n', '\r\n')}`;
  await pick(app, { 'mira.txt': Buffer.from(resaved), 'cut.json': file.text.slice(0, 900) });
  await expect(page.getByRole('alert')).toContainText(/cut\.json cannot be imported.*cut short/);
  await expect(page.getByRole('dialog')).toContainText(/cut\.json.*mira\.txt/);
  await expect(app.button('Keep both')).toHaveAttribute('aria-pressed', 'true');
  await app.expectAccessible();
  await confirmImport(app);
  await open(app, 'Sample Psionist (imported)');
  await app.expectMeters({ Drain: 2, Strain: 4 });

  await app.tap('Undo import');
  await expect(page.getByRole('heading', { name: 'That character is not here' })).toBeVisible();
  expect(owned(await dump(page))).toEqual(before);
});

test('a choice for all leaves alone whatever does not offer it', async ({ app, page }) => {
  await pick(app, { 'old.json': BACKUP });
  await confirmImport(app);
  const file = JSON.parse(BACKUP);
  for (const row of [...file.characters, ...file.groups]) row.name += ' II';
  await pick(app, { 'new.json': JSON.stringify(file) });
  await app.tap('All: skip', 'All: update');
  const chosen = ({ name }) => page.getByRole('group', { name }).getByRole('button', { pressed: true });
  await expect(chosen(file.characters[0])).toHaveText('Update the sheet');
  await expect(chosen(file.groups[0])).toHaveText('Skip');
});

test('a slow import shows progress, and leaves a player who has gone on where they are', async ({
  app,
  page,
}) => {
  await pick(app, { 'old.json': BACKUP });
  await expect(app.button('Confirm import')).toBeEnabled();
  const release = await holdStorage(page);
  await app.button('Confirm import').tap();
  await expect(page.getByRole('progressbar', { name: 'Saving' })).toBeVisible();
  await app.button('Close').tap();
  await app.go('Settings');
  await release();
  await expect(app.button('Undo import')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
});

test('a bad file gets a message and changes nothing', async ({ app, page }) => {
  const { json } = await exportedPsionist(app);
  const before = await dump(page);
  json.characters[0].sheet.powers[0].drain = 'lots';
  await pick(app, { 'mira.json': JSON.stringify(json) });
  await expect(page.getByRole('alert')).toHaveText(
    'mira.json cannot be imported. Characters › Sample Psionist › Sheet › Powers › Hurl › Drain should be a number, but is “lots”.',
  );
  expect(await dump(page)).toEqual(before);
});

test('update keeps play state, replace takes the file’s, and a restore point goes back', async ({
  app,
  page,
}) => {
  const { json } = await exportedPsionist(app);
  await app.tap('+10 min');
  const { sheet } = json.characters[0];
  sheet.classLevel = 6;
  const importAs = async (choice) => {
    await pick(app, { 'mira.json': JSON.stringify(json) });
    await app.tap(choice);
    await confirmImport(app);
    await open(app, 'Sample Psionist');
  };

  await importAs('Update the sheet');
  await app.expectMeters({ Drain: 3, Strain: 4, Threshold: 13 });
  await importAs('Replace');
  await app.expectMeters({ Drain: 2, Strain: 4, Threshold: 13 });
  sheet.powers = sheet.powers.filter((power) => power.name !== 'Force Ward');
  await importAs('Update the sheet');
  await app.expectMeters({ Drain: 2, Strain: 0 });

  await app.tap('More for this character');
  await app.go('Restore points');
  await expect(page.getByText('Before an import')).toHaveCount(3);
  await page.getByText('What would change').last().tap();
  await expect(page.getByRole('row', { name: 'Class level 6 5' })).toBeVisible();
  await app.expectAccessible();
  await app.button('Restore to').last().tap();
  await expect(page.getByText('Restored to')).toBeVisible();
  await app.go('Play');
  await app.expectMeters({ Drain: 3, Strain: 4, Threshold: 12 });
});

test('private notes and the journal are shared only when included', async ({ app, page }) => {
  await seed(page, { characters: [telepath('Mira', { privateNotes: 'A spy' })] }, '/characters/mira');
  await app.tap('+10 min');
  const plain = await downloaded(app, 'Export');
  expect([plain.json.characters[0].privateNotes, plain.json.journal]).toEqual(['', undefined]);

  await app.tap('Share');
  expect((await downloaded(app, 'Download')).text).not.toContain('A spy');
  await page.getByLabel('Include private notes').check();
  const release = await holdStorage(page);
  await page.getByLabel('Include the journal').check();
  await expect(page.getByRole('progressbar', { name: 'Writing' })).toBeVisible();
  await release();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await app.expectAccessible();
  const { json } = await downloaded(app, 'Download');
  expect(json).toMatchObject({ characters: [{ privateNotes: 'A spy' }], journal: [{ title: '10 minutes' }] });
});

test('a selection travels by clipboard, share sheet and drop', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      window.shared = files;
    };
  });
  for (const kind of ['Psionist', 'Psionist', 'Telepath']) await app.sample(kind);
  await app.go('Characters');
  await app.link('New character').waitFor();
  await app.tap('Share');
  await page.getByRole('searchbox', { name: 'Find' }).fill('d20');
  await app.tap('Pick all 2', 'Send', 'Copy');
  await expect(page.getByText('Copied.')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Close');
  expect(await page.evaluate(() => window.shared.map(({ name, type }) => [name, type]))).toEqual([
    ['2-characters.mindkeep.txt', 'text/plain'],
  ]);

  await page.keyboard.press('ControlOrMeta+V');
  await confirmImport(app);
  await expect(app.link('Sample Psionist')).toHaveCount(4);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(window.shared[0]);
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await confirmImport(app);
  await expect(app.link('Sample Psionist')).toHaveCount(6);

  await app.tap('Paste');
  await app.box('Text').fill(await page.evaluate(() => navigator.clipboard.readText()));
  await confirmImport(app);
  await expect(app.link('Sample Psionist')).toHaveCount(8);
});

test.describe('in an iPad’s browser tab', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.4 Safari/605.1.15' });

  test('installing is explained first, and the first save asks for lasting storage', async ({
    app,
    page,
  }) => {
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await page.evaluate(() => {
      navigator.storage.persist = async () => {
        window.asked = true;
      };
    });
    await app.sample('Psionist');
    expect(await page.evaluate(() => window.asked)).toBe(true);
  });
});
