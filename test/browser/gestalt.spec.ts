import { expect, SIZES, test } from './support/app';

const FIRST = 'Sample Telepath';
const SECOND = 'Sample Telepath 2';

/** A member's circle in the graph. Its name is the member's, then their odds or roll, then what it shows. */
const circle = (app, name) =>
  app.page
    .getByRole('region', { name: 'Links' })
    .getByRole('button', { name: new RegExp(`^${name} (rolled|no roll|Gestalt|cannot|[\\d.]+%)`) });

const standing = (app) => app.page.getByRole('status').first();

async function expectShown(app, badges) {
  for (const [name, badge] of Object.entries(badges)) {
    await expect(circle(app, name)).toHaveText(new RegExp(`${badge}$`));
  }
}

async function addSamples(app, count) {
  for (let i = 0; i < count; i++) await app.sample('Telepath');
  await app.go('Gestalt');
  await app.tap('Add member');
  for (let i = 0; i < count; i++) {
    await app.page.getByRole('dialog').getByRole('button', { name: FIRST }).nth(i).tap();
  }
  await app.tap('Done');
}

async function addGuest(app, name) {
  await app.tap('Add guest');
  await app.box('Name').fill(name);
  await app.tap('Add to the gestalt');
}

async function linkUp(app, dice) {
  for (const [name, total] of Object.entries(dice)) {
    await app.page.getByRole('textbox', { name: `Dice for ${name}`, exact: true }).fill(`${total}`);
  }
  await app.tap('Link up');
}

async function openCharacter(app, name) {
  await app.go('Gestalt');
  await circle(app, name).tap();
  await app.go('Open character');
}

test('a critical failure splits a line; reload, undo and trying again all hold', async ({ app, page }) => {
  await addSamples(app, 2);
  await addGuest(app, 'Lifter');
  await addGuest(app, 'Seer');
  await expect(page.getByRole('heading', { name: 'Gestalt of four' })).toBeVisible();
  await expect(circle(app, SECOND)).toHaveText(/98.1% · weak\slink 18$/);
  await app.expectAccessible();

  await linkUp(app, { [FIRST]: 9, [SECOND]: 18, Lifter: 9, Seer: 9 });
  await page.reload();
  await expect(standing(app)).toContainText('Two of four joined');
  await expectShown(app, { [FIRST]: 'Cut off', [SECOND]: 'Critical', Lifter: 'Joined', Seer: 'Joined' });
  await app.expectAccessible();

  await app.tap('Undo link-up');
  await openCharacter(app, SECOND);
  await expect(app.button('Roll my part')).toBeVisible();
  await expect(app.button('Roll Will')).toHaveCount(0);
  await app.go('Gestalt');
  await app.tap('Redo link-up');
  await app.box('Crippling dice').fill('16');
  await app.tap('Roll Will');
  await expect(page.getByRole('group', { name: SECOND })).toContainText('Suggestion is crippled');

  // Suggestion's 16 is crippled, which leaves 15, +2 for size and −1 for the repeat.
  await app.tap('Try again', 'Circle');
  await expectShown(app, { [SECOND]: '16' });
  await linkUp(app, { [FIRST]: 9, [SECOND]: 9, Lifter: 15, Seer: 9 });
  await expectShown(app, { [FIRST]: 'Leader', [SECOND]: 'Joined', Lifter: 'Bridge' });
  await openCharacter(app, SECOND);
  await app.expectMeters({ FP: 10, QP: 12 });
  await expect(page.getByText('In a gestalt of three')).toBeVisible();

  await app.go('Open the gestalt');
  await app.tap('Dissolve');
  await expect(app.button('Roll for all')).toBeVisible();
});

test('links are drawn by keyboard and touch, checked, and a tie is picked', async ({ app, page }) => {
  await page.setViewportSize(SIZES.phone);
  await app.go('Gestalt');
  for (const name of 'ABCDE') await addGuest(app, name);
  await app.tap('Draw links');
  await circle(app, 'D').press('Enter');
  await circle(app, 'E').press('Enter');
  await expect(page.getByText('E is not linked to the rest.')).toBeVisible();
  await app.tap('Mental');
  await circle(app, 'D').tap();
  await circle(app, 'E').tap();
  await app.tap('Roll for all');
  await expect(page.getByRole('alert')).toContainText('E is distant, and needs Telesend');

  await app.tap('Draw links');
  await circle(app, 'E').tap();
  await app.tap('Edit guest', 'One-way', 'Save guest');
  await page.keyboard.press('Escape');
  await expectShown(app, { D: '13', E: '11' });
  await app.expectAccessible();
  await linkUp(app, { A: 9, B: 9, C: 18, D: 9, E: 9 });
  await app.tap('Keep D and E');
  await expectShown(app, { A: 'Cut off', D: 'Joined' });
  await circle(app, 'E').tap();
  await app.tap('Leave the gestalt');
  await expect(standing(app)).toContainText('No gestalt');
});
