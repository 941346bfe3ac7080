import { psionist } from '../party';
import { expect, SIZES, test } from './support/app';
import { seed } from './support/seed';

const result = (page) => page.getByRole('status');

test('modifiers, components, concentration and attacks of opportunity', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Force Ward', 'Activate', 'Hurl', 'No somatic');
  await app.box('Distance').fill('60');
  await app.box('Target AC').fill('15');
  await expect(page.getByText('needs 20 or more')).toBeVisible();
  await app.tap('Release Force Ward', 'No somatic', '± Modifier', 'Increase Amount', 'Blessed', 'Pin for');
  await expect(page.getByText('55%')).toBeVisible();

  await page.reload();
  await app.tap('Daze');
  await expect(app.button('Unpin Blessed +2')).toBeVisible();
  await app.tap('Distracted', 'Damage');
  await app.box('Damage taken').fill('9');
  await app.tap('Done', 'More options', 'Add a foe', 'Add a foe', 'Decrease Adjustment to Drain');
  await app.button('Target').first().tap();
  await app.tap('Done');
  await expect(
    page.getByText('Costs 2 Drain, leaving 8 to spare. Provokes an attack of opportunity from Foe 2.'),
  ).toBeVisible();
  await expect(app.button('Explain Concentration')).toContainText('d20 + 15 against 20: 80%');
  await app.box('Concentration dice').fill('4');
  await app.tap('Activate');
  await expect(result(page)).toContainText('Disrupted');
  await app.expectMeters({ Drain: 4 });
  await expect(app.button('Distracted')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByText('Costs 3 Drain')).toBeVisible();
});

test('familiarity, a subject, apply rolls, and a roll with no DC', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Thought Thread', 'More options');
  await app.box('Subject').fill('The duke');
  await app.tap('Done');
  await page.getByRole('combobox', { name: 'Familiarity' }).selectOption('-10');
  await expect(page.getByText('65%')).toBeVisible();
  await app.box('Your dice').fill('8');
  await app.tap('Activate', '+1 round');
  await expect(page.getByText('The duke · Strain 1 · held 6 s')).toBeVisible();

  await app.tap('Far Hand', 'Activate', 'Hurl', 'Apply Far Hand');
  await app.box('Your dice').fill('10');
  await app.tap('Activate');
  await expect(result(page)).toContainText('10 + 4 = 14');
  await app.tap('It failed');
  await app.expectMeters({ Drain: 0, Strain: 2 });

  await app.tap('Hurl');
  await app.box('Your dice').fill('21');
  await app.tap('Activate');
  await expect(page.getByRole('alert')).toContainText('from 1 to 20');
  await app.box('Your dice').fill('');
  await app.box('Distance').fill('251');
  await app.tap('Activate');
  await expect(page.getByRole('alert')).toContainText('250 ft at most');
  await app.expectMeters({ Drain: 0 });
});

test('a stored target fills in the opposing roll', async ({ app, page }) => {
  const ada = psionist('Ada');
  ada.sheet.powers.find(({ name }) => name === 'Daze').against = 'opposed';
  await seed(page, { characters: [ada, psionist('Bryn')] }, '/characters/ada');
  await app.tap('Daze', 'More options');
  await page.getByRole('combobox', { name: 'Aim at' }).selectOption('Bryn');
  await app.tap('Done', 'More options');
  await expect(page.getByRole('combobox', { name: 'Aim at' })).toHaveValue('bryn');
  await app.tap('Done');
  await expect(app.box('Or their bonus')).toHaveValue('6');
  await app.box('Your dice').fill('15');
  await app.box('Their dice').fill('11');
  await app.tap('Activate');
  await expect(result(page)).toContainText('15 + 3 = 18 against 17');
});

test('corrections, downtime, the bin and a copy, on a phone', async ({ app, page }) => {
  await page.setViewportSize(SIZES.phone);
  await app.sample('Psionist');
  await app.tap('0 subdual', 'Increase Missed days');
  await app.box('Current Drain').fill('7');
  await app.tap('Close');
  await app.expectMeters({ Drain: 7, Strain: 5 });
  await app.tap('Increase Drain');
  await expect(app.button('Wake with aid')).toBeInViewport();
  await app.tap('Come round', 'More time', 'Downtime', 'Pass:');
  await app.expectMeters({ Drain: 0, Strain: 0 });

  await app.go('Characters');
  await app.tap('Delete Sample Psionist', 'Bin', 'Restore Sample Psionist', 'Duplicate Sample Psionist');
  await expect(app.link('Sample Psionist')).toHaveCount(2);
});

test('a power is used by keyboard alone, and passing out is announced', async ({ app, page }) => {
  async function press(control) {
    await expect(control).toBeVisible();
    for (
      let tabs = 0;
      tabs < 80 && !(await control.evaluate((it) => it === document.activeElement));
      tabs++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
    await app.saved();
  }
  for (const name of ['Try Sample Psionist', 'Force Ward', 'Activate', '+1 hour', '+10 min'])
    await press(app.button(name));
  await expect(page.locator('[aria-live=assertive]')).toHaveText('Passed out');
  await press(app.button('More time'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.button('More time')).toBeFocused();
  await press(app.button('Wake with aid'));
  await expect(app.button('1 subdual')).toBeVisible();
});
