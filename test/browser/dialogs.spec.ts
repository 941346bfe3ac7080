import { expect, SIZES, test } from './support/app';

/** Two taps, both before the first can have been saved. */
async function tapTwice(app, name) {
  await app.button(name).evaluate((button) => {
    button.click();
    button.click();
  });
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await app.saved();
}

test('a double tap on a dialog’s last button acts once', async ({ app, page }) => {
  await app.sample('Telepath');
  await app.tap('Jam');
  await app.box('Their skill').fill('12');
  await app.box('Their level').fill('1');
  await tapTwice(app, 'Roll the contest');
  await app.tap('Undo Jam');
  await expect(app.button('Undo creating')).toBeVisible();

  await app.go('Gestalt');
  await app.tap('Add guest');
  await tapTwice(app, 'Add to the gestalt');
  await expect(page.getByRole('region', { name: 'Links' }).getByRole('button')).toHaveCount(1);

  await app.go('Table');
  await app.tap('Quick NPC');
  await tapTwice(app, 'Add to the table');
  await app.tap('Open NPC', 'Clone or move');
  await tapTwice(app, 'Clone ×2');
  await expect(page.getByRole('article')).toHaveCount(4);
});

test('a dialog whose subject is undone away stays shut after a redo', async ({ app, page }) => {
  async function undoAndRedo(returned) {
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await app.tap('Redo');
    await expect(returned).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await app.offlineReady();
  await app.go('Gestalt');
  await app.tap('Add guest', 'Add to the gestalt', 'Explain Guest');
  await undoAndRedo(app.button('Explain Guest'));

  await app.go('Table');
  await app.tap('Quick NPC', 'Add to the table', 'Open NPC');
  await undoAndRedo(app.button('Open NPC'));
});

test('an open dialog stays in sight when the screen narrows to a phone’s', async ({ app, page }) => {
  async function openAndNarrow() {
    await page.setViewportSize(SIZES.landscape);
    await app.tap('More options');
    await page.setViewportSize(SIZES.phone);
    await app.tap('Done');
    await expect(app.button('Activate')).toBeHidden();
  }
  await app.sample('Psionist');
  await openAndNarrow();
  await app.go('Table');
  await app.tap('Open Sample');
  await openAndNarrow();
});

test('a note that cannot be saved is not lost by closing it', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.go('Journal');
  await app.tap('Write a note');
  await page.keyboard.type('The Duke lied');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.put = function (...given) {
      if (window.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, given);
    };
  });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Not saved');
  await expect(app.box('Note')).toHaveValue('The Duke lied');
  await page.evaluate(() => {
    window.full = false;
  });
  await app.tap('Save note');
  await expect(page.getByRole('article').first()).toContainText('The Duke lied');
});
