import { telepath } from '../party';
import { expect, linkTable, test } from './support/link';
import { seed } from './support/seed';

async function tableOf(device, ...names) {
  const gm = await device();
  const players = [];
  for (const name of names) {
    const player = await device();
    await seed(player.page, { characters: [telepath(name)] }, '/');
    players.push(player);
  }
  await linkTable(
    gm,
    players.map((player, i) => [player, names[i]]),
  );
  return [gm, ...players];
}

const graph = (app) => app.page.getByRole('region', { name: 'Links' });
const prompts = (app) => app.page.getByRole('complementary', { name: 'Linked table' });

async function roll(app, total) {
  await app.box('Your dice').fill(`${total}`);
  await app.tap('Roll my part');
}

async function openSheet(app, name) {
  await app.go('Characters');
  await app.go(name);
}

test('three tablets link one gestalt, and each pays on its own sheet', async ({ device }) => {
  test.slow();
  const [gm, ada, bo, cy] = await tableOf(device, 'Ada', 'Bo', 'Cy');
  await ada.go('Gestalt');
  await ada.tap('Invite the table', 'Send the invitation', 'Circle');
  await expect(prompts(bo)).toContainText('Ada invites Bo to a gestalt of three');
  await bo.tap('Accept');
  await cy.tap('Accept');
  await gm.go('Gestalt');
  for (const app of [gm, ada, bo, cy]) {
    await expect(app.page.getByRole('region', { name: 'Levels if everyone joins' })).toContainText(
      'TK Grab 12 to 24',
    );
    await expect(graph(app)).toContainText('Cy touches Ada');
  }
  await bo.expectAccessible();

  await roll(ada, 9);
  await roll(bo, 9);
  await roll(cy, 18);
  for (const app of [gm, ada, bo, cy]) {
    await expect(app.page.getByRole('status').first()).toContainText('Two of three joined');
  }
  await expect(ada.button('Roll Will')).toHaveCount(0);
  await cy.box('Crippling dice').fill('9');
  await cy.tap('Roll Will');

  await ada.tap('Try again');
  await roll(ada, 9);
  await bo.page.reload();
  await roll(bo, 9);
  await roll(cy, 9);
  await bo.page.getByRole('combobox', { name: 'Use together' }).selectOption('TK Grab');
  await bo.tap('More');
  await bo.page.getByLabel('Keep it up').check();
  await bo.tap('Done');
  await bo.box('Your dice').fill('9');
  await bo.tap('Activate');
  await expect(bo.page.getByRole('status').last()).toContainText('TK Grab works at level 24');
  await openSheet(bo, 'Bo');
  await bo.expectMeters({ 'Energy Reserve': 3, FP: 11 });
  await expect(bo.button('Release TK Grab')).toBeVisible();

  await cy.tap('Leave');
  await expect(bo.button('Release TK Grab')).toHaveCount(0);
  await expect(ada.page.getByRole('heading', { name: 'Gestalt of two' })).toBeVisible();
  await openSheet(cy, 'Cy');
  await cy.expectMeters({ 'Energy Reserve': 4, FP: 10 });
  await ada.tap('Dissolve');
  await expect(gm.page.getByRole('heading', { name: 'Join minds' })).toBeVisible();
});

test('a Jam is rolled on both tablets', async ({ device }) => {
  const [, ada, bo] = await tableOf(device, 'Ada', 'Bo');
  await openSheet(ada, 'Ada');
  await ada.tap('Suggestion', 'Jam');
  await ada.page.getByRole('combobox', { name: 'Rival on another tablet' }).selectOption({ label: 'Bo' });
  await ada.box('Jam dice').fill('10');
  await ada.tap('Roll the contest');
  await ada.expectMeters({ 'Energy Reserve': 2 });

  await expect(prompts(bo)).toContainText('Ada is jamming Bo’s Suggestion. Roll against 19');
  await bo.box('Dice against Jam').fill('10');
  await bo.tap('Roll against Jam');
  await expect(prompts(ada)).toContainText('The Jam wins: Bo stops using Suggestion.');
  await ada.tap('OK');
  await expect(ada.page.getByRole('status')).toContainText('Won');
  await expect(prompts(bo)).not.toContainText('jamming');
});

test('the GM’s own psi jams a player, is jammed back, and joins her gestalt', async ({ device }) => {
  const [gm, ada] = [await device(), await device()];
  await seed(gm.page, { characters: [telepath('Watcher', { role: 'npc' })] }, '/');
  await seed(ada.page, { characters: [telepath('Ada')] }, '/');
  await linkTable(gm, [[ada, 'Ada']]);
  async function jam(app, label, dice) {
    await app.tap('Suggestion', 'Jam');
    await app.page.getByRole('combobox', { name: 'Rival on another tablet' }).selectOption({ label });
    await app.box('Jam dice').fill(dice);
    await app.tap('Roll the contest');
  }

  await gm.tap('Open Watcher');
  await jam(gm, 'Ada', '10');
  await gm.tap('Close');
  await expect(prompts(ada)).toContainText('The GM’s psi is jamming Ada’s Suggestion');
  await ada.box('Dice against Jam').fill('10');
  await ada.tap('Roll against Jam');
  await expect(prompts(gm)).toContainText('The Jam wins: Ada stops using Suggestion.');
  await gm.page.reload();
  await prompts(gm).getByRole('button', { name: 'OK' }).tap();

  await openSheet(ada, 'Ada');
  await jam(ada, 'The GM’s psi', '15');
  await expect(prompts(gm)).toContainText('Ada is jamming Suggestion');
  await gm.page.getByRole('combobox', { name: 'Whose use is it?' }).selectOption({ label: 'Watcher' });
  await gm.box('Dice against Jam').fill('6');
  await gm.tap('Roll against Jam');
  await expect(prompts(ada)).toContainText('The Jam fails: the GM’s psi holds out.', { ignoreCase: true });
  await ada.tap('OK');
  await expect(ada.page.getByRole('status')).toContainText('Lost');
  await expect(prompts(gm)).not.toContainText('jamming');

  await openSheet(gm, 'Watcher');
  await gm.expectMeters({ 'Energy Reserve': 2 });
  await gm.go('Journal');
  await expect(gm.page.getByRole('main')).toContainText(/Against Jam.*The Jam wins/);

  await ada.go('Gestalt');
  await ada.tap('Invite the table', 'The GM’s psi', 'Send the invitation');
  await gm.page.getByRole('combobox', { name: 'Who joins?' }).selectOption({ label: 'Watcher' });
  await gm.tap('Accept');
  for (const app of [gm, ada]) await roll(app, 9);
  await expect(ada.page.getByRole('status').first()).toContainText('Both joined');
  await expect(graph(ada)).toContainText('Ada touches Watcher');
});
