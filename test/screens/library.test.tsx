// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { definePower } from '~/rules/d20/psi/power';
import { saveEntry } from '~/store/actions/library';
import { readSnapshot } from '~/store/actions/snapshot';
import { PAGE } from '../formats/powers/lists';
import { psionist } from '../party';
import { openApp, screen } from './app';

const pack = packNamed('Ours');
const [daze] = entriesOf(pack, [
  { kind: 'power', definition: definePower({ name: 'Daze', discipline: 'Telepathy', drain: 7 }) },
]);
const OURS = { packs: [pack], library: [daze] };
const stored = async () => (await readSnapshot()).contents;

test('the paste box keeps its pack name, fixes and “Leave out” through a keystroke and a reload', async () => {
  const app = await openApp('/library');
  const text = PAGE.replace('Drain 1,', 'Drain varies,');
  await app.tap('Paste powers');
  await app.fill('Powers', text);
  await app.fill('Pack', 'Ours');
  await app.fill('Drain, line', '3');
  await app.tap('Leave out Hunch');
  await app.user.type(app.box('Powers'), '!');
  await app.reload();
  await screen.findByText('4 powers found');
  await app.settle();
  await app.tap('Confirm import');
  const { packs, library } = await stored();
  expect(packs).toMatchObject([{ name: 'Ours' }]);
  expect(Object.fromEntries(library.map(({ definition }) => [definition.name, definition.drain]))).toEqual({
    Murmur: 0,
    'Far Call': 2,
    'Borrowed Eyes': 3,
  });
});

test('a new entry survives a reload', async () => {
  const app = await openApp('/library');
  await app.tap('New entry');
  await app.fill('Name', 'Needle');
  await app.reload();
  await app.tap('Save');
  expect((await stored()).library).toMatchObject([{ definition: { name: 'Needle' } }]);
});

test('what another tab saves meanwhile is kept, and a clash is shown', async () => {
  const app = await openApp('/library', OURS);
  await app.tap('Daze', 'Edit');
  await app.fill('Description', 'From here');
  await saveEntry({ ...daze, definition: { ...daze.definition, drain: 2, description: 'From there' } }, daze);
  await screen.findByText(/Another tab has changed this too/);
  await app.tap('Save');
  expect((await stored()).library[0].definition).toMatchObject({ drain: 2, description: 'From here' });
});

test('a pack cannot be renamed as another', async () => {
  const app = await openApp('/library', { packs: [pack, packNamed('Theirs')] });
  await app.tap('Theirs', 'Edit pack');
  await app.fill('Name', 'ours');
  await app.tap('Save pack');
  expect(app.text('alert')).toContain('a name that no other pack has');
});

test('a power that shares its name with one on the sheet can take its place', async () => {
  const app = await openApp('/library', { ...OURS, characters: [psionist('Ada')] });
  await app.choose('Add to', 'ada');
  await app.tap('Add Daze to Ada', 'Use the library’s');
  const [{ sheet }] = (await stored()).characters;
  expect(sheet.powers.filter(({ name }) => name === 'Daze')).toMatchObject([{ drain: 7 }]);
  expect(app.button('Ada has Daze')).toBeTruthy();
});

test('an entry that is closed before it has a name comes back with New entry', async () => {
  const app = await openApp('/library');
  await app.tap('New entry');
  await app.fill('Description', 'Half an idea');
  await app.tap('Close');
  expect(app.text('alert')).toContain('Not saved yet');
  await app.tap('New entry');
  expect(app.box('Description').value).toBe('Half an idea');
});
