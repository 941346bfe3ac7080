// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { db } from '~/storage/db';
import { entry } from '../formats/files';
import { psionist, telepath } from '../party';
import { openApp, screen, waitFor } from './app';

test('Start again can be undone, even after a reload', async () => {
  const app = await openApp('/new');
  await app.fill('Name', 'Ada');
  await app.tap('Start again');
  expect(app.box('Name').value).toBe('');
  await app.reload();
  await app.tap('Undo Start again');
  expect(app.box('Name').value).toBe('Ada');
});

test('a new psi’s Will keeps its distance from IQ, however IQ is typed', async () => {
  const app = await openApp('/new');
  await app.tap('GURPS', 'Decrease Will', 'Decrease Will');
  await app.user.clear(app.box('IQ'));
  await app.user.keyboard('13');
  expect(['IQ', 'Will', 'Per'].map((name) => app.box(name).value)).toEqual(['13', '11', '13']);
});

test('a new psionist has only the starter powers that were tapped', async () => {
  const app = await openApp('/new');
  await app.tap('Increase Telepathy', 'Headcount', 'Create and play');
  await app.find('link', 'Sheet');
  const [{ sheet }] = await db.characters.toArray();
  expect(sheet.powers.map(({ name }) => name)).toEqual(['Headcount']);
});

test('Enter awards the points that were typed, and not a refused number', async () => {
  const bo = telepath('Bo');
  const app = await openApp('/characters/bo/sheet', { characters: [bo] });
  await app.tap('Award points');
  for (const points of ['5000', '7']) {
    await app.fill('Points earned', points);
    await app.user.keyboard('{Enter}');
    await app.settle();
  }
  expect((await db.characters.get('bo')).sheet.budget).toBe(bo.sheet.budget + 7);
});

test('notes that storage refuses stay in their box until they are saved', async () => {
  const app = await openApp('/characters/ada/sheet', { characters: [psionist('Ada')] });
  const full = vi.spyOn(db, 'transaction').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  await app.fill('Private notes', 'Owes the duke');
  full.mockRestore();
  await app.reload();
  expect(app.box('Private notes').value).toBe('Owes the duke');
  await app.tap('Try again');
  expect((await db.characters.get('ada')).privateNotes).toBe('Owes the duke');
  expect(app.query('button', 'Try again')).toBeNull();
});

test('Cancel leaves a note as it was', async () => {
  const app = await openApp('/characters/ada/journal', { characters: [psionist('Ada')] });
  await app.tap('Write a note');
  await app.fill('Note', 'Met the Duke');
  await app.tap('Save note', 'Edit note');
  await app.fill('Note', 'Oops');
  await app.tap('Cancel', 'Edit note');
  expect(app.box('Note').value).toBe('Met the Duke');
});

test('a search finds an accented name and a time of day, and survives Back', async () => {
  const journal = [0, 2_400].map((clock, i) => ({ ...entry(i + 1, 'zoe'), clock }));
  const app = await openApp('/characters', {
    characters: [psionist('Zoë', { id: 'zoe' }), psionist('Ada')],
    journal,
  });
  await app.fill('Search', 'zoe');
  await app.go('Zoë');
  await app.go('Journal');
  await app.fill('Search the journal', '08:40');
  await app.back();
  await app.back();
  expect(app.get('searchbox', 'Search').value).toBe('zoe');
  await app.reload('/characters/zoe/journal');
  await waitFor(() =>
    expect(screen.getAllByRole('article').map((it) => it.querySelector('time').textContent)).toEqual([
      '08:40 ',
    ]),
  );
});

test('emptying the bin forgets a character’s drafts', async () => {
  const app = await openApp('/characters/ada/journal', { characters: [psionist('Ada')] });
  await app.tap('Write a note');
  await app.fill('Note', 'A secret');
  expect(JSON.stringify({ ...localStorage })).toContain('A secret');
  await app.reload('/characters');
  await app.tap('Delete Ada', 'Bin', 'Empty the bin');
  expect(JSON.stringify({ ...localStorage })).not.toContain('A secret');
});

test('a dice tray’s refusal ends with the tray', async () => {
  const app = await openApp('/characters');
  await app.tap('Dice tray');
  await app.fill('Formula', 'q');
  await app.tap('Roll');
  app.get('alert');
  await app.tap('Close');
  expect(app.query('alert')).toBeNull();
});

test.each([
  [psionist, /^Explain Hurl ?Roll/, -5],
  [telepath, /^Explain TK Grab \d+ ?Skill/, -5],
])('the sheet counts a pinned modifier, as Play does', async (make, name, value) => {
  const [plain, pinned] = [make('A'), make('B')];
  pinned.play = { ...pinned.play, pinned: [{ label: 'Dark', value, roll: 'main' }] };
  const app = await openApp('/characters/a/sheet', { characters: [plain, pinned] });
  const figure = () => Number(app.button(name).querySelector('b').textContent.replace('−', '-'));
  const before = figure();
  await app.reload('/characters/b/sheet');
  expect(figure()).toBe(before + value);
});
