// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { packFiles } from '~/formats/file/write';
import { db } from '~/storage/db';
import { psionist } from '../party';
import { openApp, screen, waitFor, within } from './app';

const tile = (name) => screen.getByRole('article', { name });
const names = () =>
  screen
    .getAllByRole('article')
    .map((article) => article.getAttribute('aria-label'))
    .toSorted();
const hp = (name) =>
  Number(within(tile(name)).getByRole('meter', { name: 'HP' }).getAttribute('aria-valuenow'));

const TROLL = `Bridge Troll
Large Giant
Hit Dice: 5d8+20 (42 hp)
Initiative: +1
Armor Class: 15 (-1 size, +1 Dex, +5 natural), touch 10, flat-footed 14
Attack: Claw +7 melee (1d6+4)
Full Attack: 2 claws +7 melee (1d6+4) and bite +2 melee (1d6+2)
Special Qualities: Regeneration 3, scent
Saves: Fort +8, Ref +2, Will +1
Abilities: Str 19, Dex 12, Con 18, Int 6, Wis 10, Cha 6`;

async function confirmImport(app) {
  await waitFor(() => expect(app.button('Confirm import').disabled).toBe(false));
  await app.tap('Confirm import');
}

async function paste(app, text) {
  await app.tap('Paste a stat block');
  await app.fill('Stat block', text);
  await confirmImport(app);
}

async function addFoe(app, fields) {
  await app.tap('Add foe');
  for (const [name, value] of Object.entries(fields)) await app.fill(name, `${value}`);
  await app.tap('Add to the encounter');
}

/** Leaves the encounter open for editing. */
async function prepareAmbush() {
  const app = await openApp('/table', { characters: [psionist('Ada'), psionist('Mayor', { role: 'npc' })] });
  await app.tap('Prepared');
  await app.fill('New encounter’s name', 'Ambush');
  await app.tap('Prepare');
  await addFoe(app, { Name: 'Orc', 'How many': 2, HP: 7 });
  await addFoe(app, { Name: 'Duke', HP: 30 });
  await app.tap('Hidden: Duke');
  await app.fill('Notes', 'They flee at half HP.');
  return app;
}

test('an encounter stays off the Table until two taps start it, and one Undo takes it back', async () => {
  const app = await prepareAmbush();
  await app.tap('Done', 'Close');
  await app.reload();
  expect([names(), await db.characters.count()]).toEqual([['Ada', 'Mayor'], 2]);
  await app.tap('Prepared', 'Start Ambush');
  expect([app.text('heading', 'Round'), names()]).toEqual(['Round 1', ['Ada', 'Duke', 'Orc 1', 'Orc 2']]);
  expect(tile('Duke').textContent).toContain('Hidden');
  expect(app.text('main')).toContain('Ambush: They flee at half HP.');
  await app.tap('Undo');
  expect([names(), await db.encounters.count()]).toEqual([['Ada', 'Mayor'], 0]);
});

test('it is used again as reinforcements, who are fresh', async () => {
  const app = await prepareAmbush();
  await app.tap(
    'Remove Duke',
    'Done',
    'Start Ambush',
    'Open Orc 1',
    'Decrease HP',
    'Prepared',
    'Send in Ambush',
  );
  expect(names()).toEqual(['Ada', 'Orc 1', 'Orc 2', 'Orc 3', 'Orc 4']);
  expect(names().slice(1).map(hp)).toEqual([6, 7, 7, 7]);
});

test('a foe comes from the library or a paste, and more of the same raise its count', async () => {
  const app = await prepareAmbush();
  await app.tap('Add foe', 'From the library', 'Orc');
  await paste(app, TROLL);
  await app.tap('Increase How many of Bridge Troll', 'Done');
  expect(app.text('dialog')).toContain('2 × Bridge Troll · Duke (hidden) · 3 × Orc');
  expect(await db.characters.count()).toBe(2);
});

test('its file opens on another device as the same encounter', async () => {
  const app = await prepareAmbush();
  const files = packFiles((await db.packs.toArray())[0], await db.library.toArray(), Date.now());
  await app.tap('Done', 'Close');
  await Promise.all([db.packs.clear(), db.library.clear()]);
  await app.reload();
  await app.user.upload(screen.getByLabelText('Import files'), files);
  await app.find('button', 'Confirm import');
  await confirmImport(app);
  await app.tap('Prepared');
  expect(app.text('dialog')).toContain('AmbushDuke (hidden) · 2 × Orc');
});

test('two encounters cannot share a name', async () => {
  const app = await prepareAmbush();
  await app.tap('Done');
  await app.fill('New encounter’s name', 'ambush');
  await app.tap('Prepare');
  expect([app.text('alert'), await db.packs.count()]).toEqual([expect.stringContaining('already has'), 1]);
});

test('a monster that is pasted during a fight joins it, with its traits in sight, and a second gets a number', async () => {
  const app = await openApp('/table', { characters: [psionist('Ada')] });
  await app.tap('Start encounter');
  await paste(app, TROLL);
  await paste(app, TROLL);
  expect([app.text('heading', 'Round'), names()]).toEqual([
    'Round 1',
    ['Ada', 'Bridge Troll', 'Bridge Troll 2'],
  ]);
  await app.tap('Open Bridge Troll 2');
  expect(app.text('region', 'Bridge Troll 2')).toContain('Regeneration');
  await app.tap('Undo');
  expect(names()).toEqual(['Ada', 'Bridge Troll']);
});
