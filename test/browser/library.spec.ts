import { existsSync } from 'node:fs';
import { wren } from '../formats/gcs/sheets';
import { CSV, PAGE } from '../formats/powers/lists';
import { expect, test } from './support/app';
import { confirmImport, downloaded } from './support/data';

const ABOLETH = '../shared/gcs/v5_aboleth_ml.gcs';

const pick = (app, name, text, input = 'Import files') =>
  app.page.getByLabel(input).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const select = (app, name) => app.page.getByRole('combobox', { name });
const search = (app, text) => app.page.getByRole('searchbox').fill(text);

test('a pasted page is fixed in the preview, and a power is a tap from the sheet', async ({ app }) => {
  await app.sample('Psionist');
  await app.go('Library');
  await app.tap('Paste powers');
  await app.box('Powers').fill(PAGE.replace('\nFar Call\n', '\n').replace('Drain 1,', 'Drain varies,'));
  await expect(app.page.getByText('4 powers found, 2 to fix')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Call it Far Call', 'Confirm import');
  await expect(app.page.getByText('1 power found, 1 to fix')).toBeVisible();
  await app.box('Drain, line').fill('3');
  await confirmImport(app);

  await app.tap('Telepathy powers 4');
  await expect(app.button('Borrowed Eyes')).toContainText('Drain 3');
  await app.tap('Add Murmur to Sample Psionist');
  await expect(app.button('Sample Psionist has Murmur')).toBeVisible();
  await app.expectAccessible();
  await app.go('Characters');
  await app.go('Sample Psionist');
  await app.tap('Murmur', 'Activate');
  await app.expectMeters({ Drain: 0, Strain: 1 });
});

test('a spreadsheet comes in, goes out as CSV and JSON, and comes back', async ({ app }) => {
  await app.go('Library');
  await pick(app, 'Our list.csv', `Our campaign\n\n${CSV.replace(/,(?! )/g, ';')}`, 'Import packs');
  await confirmImport(app);
  await app.tap('Our list 3');
  await search(app, 'cafe');
  await expect(app.page.getByText('1 entry')).toBeVisible();
  await search(app, '');

  for (const { text } of [await downloaded(app, 'Export CSV'), await downloaded(app, 'Export JSON')]) {
    await app.tap('Our list 3', 'Edit pack', 'Delete pack');
    await expect(app.button('Our list')).toHaveCount(0);
    await pick(app, 'Our list.txt', text, 'Import packs');
    await confirmImport(app);
    await app.tap('Our list 3');
    await expect(app.button('Hunch')).toContainText('Granted');
    await expect(app.button('Murmur')).toContainText('Drain 0');
  }
  await app.tap('Undo');
  await expect(app.button('Our list')).toHaveCount(0);
});

test('a GCS character is reviewed, played, and updated after levelling up', async ({ app }) => {
  const picture = await app.page.screenshot();
  await pick(
    app,
    'Wren.gcs',
    JSON.stringify({ ...wren(), profile: { name: 'Wren', portrait: picture.toString('base64') } }),
  );
  await expect(app.page.getByText('In a container tagged Telepathy')).toBeVisible();
  await app.box('QP').fill('14');
  await select(app, 'Take Long Arm 6 as').selectOption('Not psi');
  await app.expectAccessible();
  await confirmImport(app);

  await app.go('Wren');
  await app.expectMeters({ QP: 14, 'Energy Reserve': 5, HP: 7 });
  await expect(app.page.locator('main img')).toHaveJSProperty('naturalWidth', 256);
  await app.tap('Decrease QP');

  await app.go('Characters');
  await pick(app, 'Wren.gcs', JSON.stringify(wren(true)));
  await expect(app.button('Update the sheet')).toHaveAttribute('aria-pressed', 'true');
  await confirmImport(app);
  await app.go('Wren');
  await expect(app.button('Whisper')).toContainText('Level 3 · skill 16');
  await expect(app.button('Long Arm')).toHaveCount(0);
  await app.expectMeters({ QP: 13 });
});

test('the Aboleth arrives ready to play', async ({ app }) => {
  test.skip(!existsSync(ABOLETH), 'Real GCS files are not part of the project.');
  await app.page.getByLabel('Import files').setInputFiles(ABOLETH);
  await confirmImport(app);
  await app.go('Aboleth');
  for (const [name, level] of Object.entries({ 'Mental Blow': 4, Suggestion: 3, Telereceive: 4 })) {
    await expect(app.button(name)).toContainText(`Level ${level} · skill 15`);
  }
  await app.tap('Mental Blow', 'Activate');
  await app.expectMeters({ QP: 9, FP: 18 });
});

test('a copy changes only when the player accepts the library’s change', async ({ app }) => {
  const editInLibrary = async (drain) => {
    await app.go('Library');
    await app.tap('My library 1', 'Daze');
    await app.page.getByRole('button', { name: 'Edit', exact: true }).tap();
    await app.box('Drain').fill(`${drain}`);
    await app.expectAccessible();
    await app.tap('Save');
    await app.go('Characters');
    await app.go('Sample Psionist');
    await app.go('Sheet');
  };
  await app.sample('Psionist');
  await app.go('Sheet');
  await app.tap('Edit Daze', 'Save to library');
  await expect(app.button('In the library')).toBeVisible();
  await app.tap('Done');

  await editInLibrary(5);
  await expect(app.button('Edit Daze')).toContainText('Drain 3');
  await app.tap('See the difference');
  await expect(app.page.getByRole('row', { name: 'Drain 3 5' })).toBeVisible();
  await app.expectAccessible();
  await app.tap('Accept the change');
  await expect(app.button('Edit Daze')).toContainText('Drain 5');

  await editInLibrary(6);
  await app.tap('See the difference', 'Keep mine');
  await expect(app.button('See the difference')).toHaveCount(0);
  await app.tap('Edit Daze', 'Save back to My library', 'Done');
  await app.go('Library');
  await app.tap('My library 1');
  await expect(app.button('Daze')).toContainText('Drain 5');
});

test('a GCS template’s ability joins a sheet with its skill and technique', async ({ app }) => {
  const { traits, skills } = wren();
  await pick(app, 'Gifts.gct', JSON.stringify({ version: 5, traits, skills }));
  await confirmImport(app);
  await app.sample('Telepath');
  await app.go('Sheet');
  await app.tap('From library', 'Whisper', 'Add Whisper', 'Add Far Whisper');
  await expect(app.button('Sample Telepath has Far Whisper')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Done');
  await expect(app.button('Edit Far Whisper')).toBeVisible();
});

test('a portrait is scaled down, and anything else is refused', async ({ app }) => {
  await app.sample('Psionist');
  await app.go('Sheet');
  await pick(app, 'notes.png', 'not a picture', 'Choose a portrait');
  await expect(app.page.getByRole('alert')).toContainText('not a picture that this browser can read');
  await pick(app, 'me.png', await app.page.screenshot(), 'Choose a portrait');
  await expect(app.page.locator('main img').first()).toHaveJSProperty('naturalWidth', 256);
  await app.tap('Remove portrait');
  await expect(app.page.locator('main img')).toHaveCount(0);
});

test('closing a pack or an entry keeps what was typed, or says why it cannot', async ({ app, page }) => {
  await app.go('Library');
  await app.tap('New pack');
  await page.keyboard.type('Ours');
  await page.keyboard.press('Escape');
  await expect(app.button('Ours 0')).toHaveAttribute('aria-pressed', 'true');

  await app.tap('New entry');
  await app.box('Description').fill('Nameless so far.');
  await app.tap('Close');
  await expect(page.getByRole('alert')).toHaveText(
    'Not saved yet: it needs a name. Open it again to finish it.',
  );
  await app.tap('New entry', 'Save');
  await expect(page.getByRole('alert')).toHaveText('Give it a name.');
  await app.box('Name').fill('Needle');
  await app.tap('Close', 'Edit pack');
  await expect(app.button('Delete pack with 1 entry')).toBeVisible();
  await app.box('Name').fill('');
  await app.tap('Save pack', 'Cancel');
  await expect(app.button('Ours 1')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
