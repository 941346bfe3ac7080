import { PSIONIST, TABLE } from '../formats/statblock/blocks';
import { drive, expect, test } from './support/app';
import { countTouches, touches, within } from './support/touches';

test.beforeEach(async ({ app, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.page.addInitScript(countTouches);
  await app.page.reload();
});

/** On a tablet, pasting takes a touch on the box and one on Paste. */
const TOUCHES_TO_PASTE = 2;

/** Brings a block in from the clipboard, and gives the number of touches that took. */
async function paste(app, text, check = async () => {}) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const count = await touches(app, async () => {
    await app.tap('Paste a stat block');
    await expect(app.box('Stat block')).toBeFocused();
    await app.page.keyboard.press('ControlOrMeta+V');
    await expect(app.page.getByText('Nothing to check')).toBeVisible();
    await check();
    await app.tap('Confirm import');
    await expect(app.box('Stat block')).toBeHidden();
  });
  return count + TOUCHES_TO_PASTE;
}

test('a pasted troll joins a running fight, makes its full attack and regenerates', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.go('Table');
  await app.tap('Start encounter');
  expect(await paste(app, TABLE, app.expectAccessible)).toBeLessThanOrEqual(4);

  const troll = page.getByRole('article', { name: 'Bog Troll' });
  const psionist = page.getByRole('article', { name: 'Sample Psionist' });
  async function turnOf(fighter) {
    await expect(fighter).toBeVisible();
    if (!(await fighter.getAttribute('aria-current'))) await app.tap('Next turn');
    await expect(fighter).toHaveAttribute('aria-current', /./);
  }
  async function aim(attack, target) {
    await app.tap(attack, 'Aim at');
    await drive(page.getByRole('dialog')).button(target).tap();
  }

  await turnOf(psionist);
  await aim('Light crossbow', 'Bog Troll');
  await app.box('Your dice').fill('17');
  await app.box('Damage dice').fill('8');
  await app.tap('Roll', 'Apply');
  // Its damage reduction stops 2 of the 8, and regeneration makes the rest subdual.
  await expect(troll).toContainText('6 subdual');
  await drive(troll).expectMeters({ HP: 66 });

  await turnOf(troll);
  await aim('Bite', 'Sample Psionist');
  await app.tap('Back to the list');
  const count = await touches(app, async () => {
    await app.tap('Full attack');
    await page.getByText('Real dice').click();
    for (const swing of ['Claw 1', 'Claw 2']) await app.box(`Dice for ${swing}`).fill('15');
    await app.box('Dice for Bite').fill('2');
    await app.tap('Roll', 'Apply');
  });
  expect(count).toBe(3);
  await expect(page.getByRole('status')).toContainText(/Hit.*Hit/s);
  expect(
    Number(await psionist.getByRole('meter', { name: 'HP' }).getAttribute('aria-valuenow')),
  ).toBeLessThanOrEqual(29 - 12);

  await expect(async () => {
    await app.tap('Next turn');
    await expect(troll).toContainText('2 subdual', { timeout: 500 });
  }).toPass();
});

test('a level 9 psionist is playable after one paste', async ({ app, page }) => {
  const count = await paste(app, PSIONIST);
  await expect(page.getByRole('heading', { name: 'Ilsabet of the Reeds', level: 1 })).toBeVisible();
  await app.expectMeters({ Threshold: 17, HP: 51 });
  await within(10 - count, app, 'Force Ward', 'Activate');
  await app.expectMeters({ Drain: 2, Strain: 4 });
});
