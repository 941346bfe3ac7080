import { newItem } from '~/rules/common/body/gear';
import { psionist } from '../party';
import { expect, test } from './support/app';
import { times, withSixtyAbilities } from './support/crowded';
import { seed } from './support/seed';
import { holdStorage } from './support/slow-storage';

const dialog = (page) => page.getByRole('dialog');
const box = (within, name) => within.getByRole('textbox', { name, exact: true });

async function fill(app, within, values) {
  for (const [name, value] of Object.entries(values)) await box(within, name).fill(`${value}`);
  await expect(app.page.locator('[data-save=saving]')).toHaveCount(0);
}

const choose = (within, group, option) =>
  within.getByRole('group', { name: group }).getByRole('button', { name: option, exact: true }).tap();

test('a psionist from nothing: a power of one’s own, a new level, and play', async ({ app, page }) => {
  await app.go('Settings');
  await choose(page, 'A roll equal to the DC', 'Succeeds');
  await app.go('Characters');
  await app.go('New character');
  await fill(app, page, { Name: 'Ada', Constitution: 14, Intelligence: 16, Psychokinesis: 1, Telepathy: 1 });
  await expect(page.getByText('1 Rank over the budget of 1')).toBeVisible();
  await fill(app, page, { Telepathy: 0 });
  await expect(page.getByText('Written for Mindkeep')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Create and play');
  await app.expectMeters({ Threshold: 6 });

  await app.go('Sheet');
  await app.tap('New power');
  await page.keyboard.type('Needle');
  await app.tap('Increase Required Rank', 'Increase Drain', 'In feet', 'AC', 'Somatic');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await app.tap('New power', 'Add Needle');
  await expect(app.button('Edit Needle')).toContainText('Needs Rank 2');
  await expect(page.getByText('Rank 2 opens Needle.')).toBeVisible();

  await app.tap('Level up', 'Go up to level 2');
  await expect(app.button('Explain 1 Rank to spend')).toBeVisible();
  await app.tap('Increase Psychokinesis Ranks', 'Explain Needle Roll +5');
  await expect(dialog(page)).toContainText('Psychokinesis Ranks+2Intelligence+3');
  await app.tap('Close');
  await app.expectAccessible();

  await app.go('Play');
  await app.tap('Needle');
  await fill(app, page, { 'Target AC': 15, 'Your dice': 10 });
  await app.tap('Activate');
  await expect(page.getByRole('status')).toContainText('Hit');
  await app.expectMeters({ Drain: 2, Threshold: 7 });
});

test('typing Constitution through a low value hurts nobody and is one undo step', async ({ app, page }) => {
  await app.sample('Psionist');
  await app.tap('Force Ward', 'Activate', '+1 hour');
  await app.go('Sheet');
  await box(page, 'Constitution').focus();
  await page.keyboard.type('1');
  await app.expectMeters({ Threshold: 5, Strain: 0 });
  await page.keyboard.type('6');
  await app.expectMeters({ Threshold: 13, Drain: 8, Strain: 4 });
  await expect(app.button('Explain 13 Threshold')).toBeVisible();

  await app.tap('Undo Constitution 16');
  await expect(box(page, 'Constitution')).toHaveValue('14');
  await app.expectMeters({ Threshold: 12, Drain: 8, Strain: 4 });
  await expect(app.button('Undo 1 hour')).toBeVisible();
  await app.tap('Redo');
  await app.go('Play');
  await expect(app.button('Release Force Ward')).toBeVisible();
  await expect(app.button('Wake with aid')).toBeHidden();
});

test('a psi from nothing, who then uses extra effort', async ({ app, page }) => {
  await app.go('New character');
  await app.tap('GURPS');
  await fill(app, page, { Name: 'Bo', Budget: 200, IQ: 13, 'Energy Reserve': 4 });
  await expect(box(page, 'Will')).toHaveValue('13');
  await page.getByRole('combobox', { name: 'Power' }).selectOption('Psychokinesis');
  await app.tap('TK Grab');
  await fill(app, page.getByRole('group', { name: 'TK Grab' }), { Level: 12, Points: 84, 'Skill points': 4 });
  await expect(page.getByText('160 of 200 points')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Create and play');

  await app.go('Sheet');
  await fill(app, page, { 'Psionic Aptitude': 2, 'Psychokinesis Talent': 3 });
  await expect(app.button('Explain 205 of 200')).toBeVisible();
  await expect(page.getByText('5 points over the budget')).toBeVisible();
  await app.expectAccessible();
  await app.tap('Move wasted points');
  await expect(box(page, 'Psychokinesis Talent')).toHaveValue('2');
  await expect(page.getByText('over the budget')).toBeHidden();
  await expect(app.button('Explain TK Grab 12 Skill 17')).toBeVisible();

  await app.go('Play');
  await app.tap('TK Grab', 'Extra effort', 'Level 18', 'Power Begets Power ×1');
  await app.box('Effort dice').fill('12');
  await app.tap('Activate');
  await expect(page.getByRole('status')).toContainText('works at level 18');
  await app.expectMeters({ 'Energy Reserve': 1, QP: 10, FP: 9 });
});

test('Enter pressed twice on a slow device adds one row', async ({ app, page }) => {
  await app.sample('Telepath');
  await app.go('Sheet');
  await app.tap('New trait');
  const release = await holdStorage(page);
  await page.keyboard.type('Shy\n\n');
  await release();
  await app.tap('Done');
  await expect(app.button('Edit Shy')).toHaveCount(1);
});

test('the last rows of a long sheet arrive, and open', async ({ app, page }) => {
  const character = withSixtyAbilities('t', 'Adept');
  await seed(page, { characters: [character] }, '/characters/t/sheet');
  const { name } = character.sheet.skills.at(-1);
  // The list's height is a guess until its last rows are drawn.
  await expect(async () => {
    await page.getByText('Every psi skill has Jam').evaluate((note) => note.scrollIntoView({ block: 'end' }));
    await expect(app.button(`Edit ${name} skill`)).toBeVisible({ timeout: 500 });
  }).toPass();
  await app.tap(`Explain ${name} skill`, 'Close', `Edit ${name} skill`);
  await expect(box(dialog(page), 'Skill name')).toHaveValue(name);
});

test('the browser’s own Print leaves private notes out', async ({ app, page }) => {
  await seed(
    page,
    { characters: [psionist('Ada', { privateNotes: 'Owes the duke' })] },
    '/characters/ada/sheet',
  );
  await expect(app.box('Private notes')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Owes the duke')).toBeHidden();
  await expect(box(page, 'Notes')).toBeVisible();
});

test('a long list draws only what is near, and its search finds the rest', async ({ app, page }) => {
  const character = psionist('Ada');
  character.sheet.gear = times(200, (i) => newItem({ id: `i${i}`, name: `Trinket ${i}` }));
  await seed(page, { characters: [character] }, '/characters/ada/sheet');
  const search = page.getByRole('searchbox', { name: 'Search items' });
  await search.scrollIntoViewIfNeeded();
  await expect(app.button('Edit Trinket 0')).toBeVisible();
  await expect(app.button('Edit Trinket 199')).toHaveCount(0);
  await search.fill('199');
  await app.tap('Edit Trinket 199', 'Increase Quantity', 'Done');
  await expect(app.button('Edit Trinket 199 ×2')).toBeVisible();
});
