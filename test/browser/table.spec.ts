import { party, psionist, warded } from '../party';
import { drive, expect, SIZES, test } from './support/app';
import { seed } from './support/seed';

const tile = (page, name) => page.getByRole('article', { name, exact: true });
const on = (page, name) => drive(tile(page, name));
const meters = (page) => page.getByRole('meter').evaluateAll((all) => all.map((meter) => meter.ariaValueNow));

test('a mixed table of 15 goes through an hour in which two pass out, undone in one step', async ({
  app,
  page,
}) => {
  await seed(page, { characters: party() }, '/table');
  await expect(page.getByRole('article')).toHaveCount(15);
  await expect(tile(page, 'Bryn')).toContainText('Force Ward');
  await expect(tile(page, 'Bryn')).toContainText('Passes out in 20 min');
  await expect(page.getByText('1 in trouble')).toBeVisible();
  await expect(app.button('+1 hour')).toHaveAccessibleDescription(
    /Bryn, after 20 minutes.*Ada, after 50 minutes/,
  );
  const before = await meters(page);

  await app.tap('+1 hour');
  await expect(page.getByRole('status')).toHaveText(
    '1 hour for 15 characters. Bryn, after 20 minutes: Passed out, 1 over Threshold. Ada, after 50 minutes: Passed out, 1 over Threshold.',
  );
  await expect(page.getByRole('article').filter({ hasText: 'Passed out' })).toHaveCount(2);
  await on(page, 'Cato').expectMeters({ Drain: 8, Strain: 4 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SIZES.landscape.height);
  await app.expectAccessible();

  await app.tap('Undo 1 hour');
  await expect(page.getByRole('status')).toBeEmpty();
  await expect.poll(() => meters(page)).toEqual(before);
  await expect(app.button('Undo')).toBeDisabled();
});

test('a five-round fight of four PCs and six foes, without leaving the Table', async ({
  app,
  page,
  context,
}) => {
  test.slow();
  const pcs = ['Ada', 'Bryn', 'Cato', 'Dara'];
  const goblins = [1, 2, 3, 4, 5, 6].map((n) => `Goblin ${n}`);
  const panel = drive(page.getByRole('region', { name: /’s turn$/ }));
  await seed(page, { characters: pcs.map((name) => psionist(name)) }, '/table');
  await app.tap('Add foe');
  for (const [name, text] of Object.entries({ Name: 'Goblin', 'How many': '6', HP: '1', Attack: 'Spear' })) {
    await page.getByRole('textbox', { name, exact: true }).fill(text);
  }
  await app.tap('Add to the table', 'Start encounter');
  for (const [index, name] of [...pcs, ...goblins].entries()) {
    await app.box(`Initiative for ${name}`).fill(`${40 - index}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('article').nth(index)).toHaveAccessibleName(name);
  }
  await app.expectAccessible();

  const turnOf = (name) => expect(tile(page, name)).toHaveAttribute('aria-current', 'true');
  async function hit(weapon, target, damage) {
    await panel.button(weapon).tap();
    await app.tap('Aim at');
    await drive(page.getByRole('dialog')).button(target).tap();
    await panel.box('Your dice').fill('17');
    await panel.box('Damage dice').fill(`${damage}`);
    await page.getByRole('button', { name: 'Roll', exact: true }).tap();
    await app.tap(`Apply ${damage} to ${target}`);
  }
  const standing = [...goblins];
  for (let round = 1; round <= 5; round++) {
    await expect(page.getByRole('heading', { name: `Round ${round}` })).toBeVisible();
    for (const name of pcs) {
      await turnOf(name);
      if (name === 'Ada') await hit('Light crossbow', standing[0], 4);
      await app.tap('Next turn');
    }
    const fallen = standing.shift();
    await turnOf(fallen);
    await expect(panel.button('Stabilise')).toBeVisible();
    await app.tap(`Remove ${fallen}`);
    for (const name of standing) {
      await turnOf(name);
      if (name === 'Goblin 6') await hit('Spear', 'Dara', 3);
      if (round < 5) await app.tap('Next turn');
    }
  }
  await on(page, 'Dara').expectMeters({ HP: 14 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SIZES.landscape.height);

  await context.grantPermissions(['clipboard-read']);
  await app.tap('End encounter', 'Copy summary');
  const summary = await page.evaluate(() => navigator.clipboard.readText());
  expect(summary).toContain(
    'The fight lasted 5 rounds.\nGoblin 1, Goblin 2, Goblin 3, Goblin 4 and Goblin 5 fell.',
  );
  expect(summary).toContain('Dara took 15 damage.');
  await app.expectAccessible();
  await app.tap('Move 6 foes to the bin');
  await expect(page.getByRole('article')).toHaveCount(4);
});

test('time passes for those who are not yet on the screen', async ({ app, page }) => {
  const crowd = Array.from({ length: 120 }, (_, n) => psionist(`Extra ${n}`));
  await seed(page, { characters: [...crowd, warded('Zed', 6)] }, '/table');
  await expect(app.button('+10 min')).toHaveAccessibleDescription(/Zed, after 10 minutes/);
  await app.tap('+10 min');
  await expect(page.getByRole('status')).toContainText('121 characters. Zed, after 10 minutes: Passed out');
  expect(await page.getByRole('article').count()).toBeLessThan(61);
  await page.getByRole('searchbox').fill('zed');
  await expect(tile(page, 'Zed')).toContainText('Passed out');
});

test('a long roster reaches its last character and comes back, with few cards on the page at once', async ({
  app,
  page,
}) => {
  await seed(
    page,
    { characters: Array.from({ length: 200 }, (_, i) => psionist(`Guard ${i + 1}`, { updatedAt: 0 })) },
    '/characters',
  );
  const guard = (n) => page.getByRole('link', { name: `Guard ${n}`, exact: true });
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(guard(200)).toBeInViewport({ timeout: 50 });
  }).toPass({ intervals: [20] });
  await expect(guard(1)).toHaveCount(0);
  await expect(page.getByRole('article').last().getByRole('meter', { name: 'Threshold' })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await guard(1).tap();
  await expect(page.getByRole('heading', { name: 'Guard 1', level: 1 })).toBeVisible();
  await app.expectMeters({ Threshold: 12 });
});
