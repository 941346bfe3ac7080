import { characterFiles } from '~/formats/file/write';
import { telepath, withAbility } from '../rules/gurps/telepath';
import { expect, SIZES, test } from './support/app';

async function open(app, character) {
  const [file] = characterFiles([character], 0);
  await app.page
    .getByLabel('Import files')
    .setInputFiles({ name: file.name, mimeType: 'application/json', buffer: Buffer.from(await file.text()) });
  await app.tap('Confirm import');
  await app.go('Characters');
  await app.go(character.name);
}

const result = (page) => page.getByRole('status');
const more = (page) => page.getByRole('button', { name: 'More', exact: true }).tap();

test('using abilities: odds, cost, range, techniques, repeats and the combat switch', async ({
  app,
  page,
}) => {
  await app.sample('Telepath');
  await app.expectMeters({ QP: 12, 'Energy Reserve': 4, FP: 11, HP: 10 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SIZES.landscape.height);

  await app.tap('TK Grab');
  await expect(page.getByText('90.7%')).toBeVisible();
  await app.box('Your dice').fill('15');
  await app.tap('Activate');
  await expect(result(page)).toContainText('15 against 14');
  await app.expectMeters({ QP: 12, 'Energy Reserve': 3 });

  await app.tap('Repeat', 'Hide Signature');
  await more(page);
  await app.box('Paid from the reserve').fill('0');
  await app.tap('Done');
  await app.box('Your dice').fill('10');
  await app.tap('Activate');
  await expect(result(page)).toContainText('Hide Signature: 10 against 10');
  await app.expectMeters({ QP: 10, 'Energy Reserve': 3, FP: 10 });

  await app.box('Distance').fill('21');
  await app.tap('Activate');
  await expect(page.getByRole('alert')).toContainText('reaches 20 yards');

  await app.tap('Telesend', 'Trivial', 'Activate');
  await expect(result(page)).toContainText('No roll needed: a trivial use');
  await app.tap('Trivial', 'In combat');
  await expect(page.getByText('needs 15 or less')).toBeVisible();

  await app.tap('+10 min');
  await app.expectMeters({ QP: 10, 'Energy Reserve': 3, FP: 10 });
  await expect(page.getByText('Full in 20 minutes')).toBeVisible();
  await app.tap('Rest 10 min', 'Decrease HP');
  await app.expectMeters({ QP: 11, 'Energy Reserve': 4, FP: 11, HP: 9 });
  await app.expectAccessible();
});

test('extra effort takes five taps and one undo', async ({ app, page }) => {
  await app.sample('Telepath');
  await app.tap('TK Grab', 'Extra effort', 'Level 18');
  await expect(app.button('Power Begets Power ×1')).toContainText('50% Cheapest');
  await app.expectAccessible();
  await app.tap('Power Begets Power ×1');
  await expect(page.getByText('effort 50% × use 90.7%')).toBeVisible();
  await app.box('Effort dice').fill('10');
  await app.box('Your dice').fill('9');
  await app.tap('Activate');
  await expect(result(page)).toContainText('works at level 18');
  await app.expectMeters({ 'Energy Reserve': 1, FP: 10 });
  await app.tap('Undo TK Grab');
  await app.expectMeters({ 'Energy Reserve': 4, FP: 11 });
  await expect(app.button('Undo creating')).toBeVisible();

  await app.tap('Extra effort');
  await app.box('Penalty').fill('4');
  await app.box('Effort QP').fill('6');
  await app.tap('Push to level 24', 'Stop');
  await app.box('Effort dice').fill('12');
  await app.tap('Activate');
  await expect(result(page)).toContainText('TK Grab is not used');
  await app.expectMeters({ QP: 10, 'Energy Reserve': 0, FP: 10 });
});

test('a stored character fills in resistance and a Jam', async ({ app, page }) => {
  await open(app, {
    ...withAbility(telepath(), 'suggestion', { upkeep: { qp: 1, seconds: 60 } }),
    name: 'Rival',
  });
  await app.box('Your dice').fill('10');
  await app.tap('Activate');
  await expect(app.button('Release Suggestion')).toBeVisible();

  await app.sample('Telepath');
  await more(page);
  await page.getByLabel('Aim at').selectOption('Rival');
  await expect(app.box('Resistance')).toHaveValue('14');
  await app.expectAccessible();
  await app.tap('Done');
  await more(page);
  await expect(page.getByLabel('Aim at').locator(':checked')).toHaveText('Rival');
  await app.tap('Done');
  await app.box('Your dice').fill('10');
  await app.box('Their dice').fill('8');
  await app.tap('Activate');
  await expect(result(page)).toContainText('Rival resists Suggestion');

  await app.tap('Jam');
  await app.box('Their skill').fill('14');
  await app.box('Their level').fill('4');
  await expect(page.getByText('96.7%')).toBeVisible();
  await page.getByRole('combobox', { name: 'Rival' }).selectOption('Rival');
  await expect(page.getByRole('heading', { name: '27 against 19' })).toBeVisible();
  await app.expectAccessible();
  await app.box('Jam dice').fill('10');
  await app.box('Rival’s dice').fill('10');
  await app.tap('Roll the contest');
  await expect(result(page)).toContainText('Jam wins by 8');
  await app.expectMeters({ 'Energy Reserve': 1 });

  await app.go('Characters');
  await app.go('Rival');
  await expect(result(page)).toContainText('stops Suggestion with a Jam');
  await expect(app.button('Release Suggestion')).toHaveCount(0);
  await app.tap('Undo Jam');
  await expect(app.button('Release Suggestion')).toBeVisible();
});

test('a critical failure can cripple an ability for a time, on a phone in the light theme', async ({
  app,
  page,
}) => {
  await page.setViewportSize(SIZES.phone);
  await page.emulateMedia({ colorScheme: 'light' });
  await app.sample('Telepath');
  await app.tap('TK Grab');
  await app.box('Your dice').fill('17');
  await app.tap('Activate');
  await app.expectAccessible();
  await app.box('Crippling dice').fill('15');
  await app.tap('Roll Will', 'Activate');
  await expect(page.getByRole('alert')).toContainText('TK Grab is crippled');

  await app.tap('Put away', 'Set time for TK Grab', 'Start counting');
  await expect(page.getByText('Crippled until Day 1 · 09:00')).toBeVisible();
  await app.tap('+1 hour');
  await expect(page.getByText('TK Grab can be used again')).toBeVisible();

  await app.tap('Correct by hand');
  await app.box('Current FP').fill('-11');
  await page.getByRole('checkbox', { name: 'Telesend' }).check();
  await expect(page.getByText('Unconscious · Telesend crippled')).toBeVisible();
  await app.expectAccessible();
});

test('upkeep is paid as time passes, survives a reload, and lapses when forecast', async ({ app, page }) => {
  await open(app, withAbility(telepath(), 'tk-grab', { upkeep: { qp: 1, seconds: 60 } }));
  await app.tap('TK Grab');
  await app.box('Your dice').fill('10');
  await app.tap('Activate');
  await expect(page.getByText('Runs dry in 17 minutes')).toBeVisible();
  await app.tap('+10 min');
  await page.reload();
  await app.expectMeters({ QP: 6, 'Energy Reserve': 0 });
  await expect(app.button('+10 min')).toHaveAccessibleDescription('TK Grab would lapse after 7 minutes.');
  await app.tap('+10 min');
  await expect(page.getByText('08:17 TK Grab lapses')).toBeVisible();
  await app.tap('Undo', 'Release TK Grab', '+10 min');
  await app.expectMeters({ QP: 6, 'Energy Reserve': 1 });
});
