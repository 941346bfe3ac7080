// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openImport } from '~/components/import/request';
import { backupFiles } from '~/formats/file/write';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { useLastBackup } from '~/platform/last-backup';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { definePower } from '~/rules/d20/psi/power';
import { contentsOf } from '~/schema/contents';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { edit } from '~/store/actions/edit';
import { readSnapshot } from '~/store/actions/snapshot';
import { change } from '~/store/change';
import { attributes, wren } from '../formats/gcs/sheets';
import { psionist } from '../party';
import { openApp, screen, waitFor } from './app';

const stored = async () => (await readSnapshot()).contents;
const ready = (app) => waitFor(() => expect(app.button('Confirm import').disabled).toBe(false));

async function dropping(app, files) {
  act(() => openImport({ files }));
  await ready(app);
}

async function backup() {
  const { contents, dates } = await readSnapshot();
  return backupFiles(contents, [], Date.now(), dates);
}

/** Later than whatever came before, even on a fast machine. */
async function later(work) {
  await new Promise((resolve) => setTimeout(resolve, 2));
  await act(() => change(work));
}

const pack = packNamed('Ours');
const library = entriesOf(
  pack,
  ['Peek', 'Scry', 'Dowse'].map((name) => ({
    kind: 'power',
    definition: definePower({ name, discipline: 'ESP' }),
  })),
);
const withDrain = (entry, drain) => ({ ...entry, definition: { ...entry.definition, drain } });
const drains = async () =>
  Object.fromEntries((await stored()).library.map(({ definition }) => [definition.name, definition.drain]));
const fight = { format: FORMAT, id: 'everyone', round: 2, currentId: null, fighters: [], tallies: [] };

test('an older backup leaves later library edits, a finished fight and the theme alone', async () => {
  const app = await openApp('/characters', { characters: [psionist('Ada')], packs: [pack], library });
  await later((draft) => {
    draft.put('encounters', fight);
    draft.put('settings', { ...DEFAULT_SETTINGS, theme: 'light' });
  });
  const files = await backup();
  await later((draft) => {
    draft.put('library', withDrain(library[0], 7));
    draft.remove('library', library[1].id);
    draft.remove('encounters', fight.id);
    draft.put('settings', DEFAULT_SETTINGS);
  });
  const before = await stored();
  await dropping(app, files);
  await app.tap('Confirm import');
  expect(await stored()).toEqual(before);
});

test('each library entry is judged by its own age', async () => {
  const app = await openApp('/characters', { packs: [pack], library });
  await later((draft) => {
    for (const entry of library.slice(0, 2)) draft.put('library', withDrain(entry, 7));
  });
  const now = Date.now();
  const dates = [-60_000, 60_000].map((by, i) => ({ id: `library ${library[i].id}`, at: now + by }));
  const theirs = contentsOf({
    packs: [pack],
    library: library.map((entry, i) => withDrain(entry, i < 2 ? 3 : 1)),
  });
  await dropping(app, backupFiles(theirs, [], now + 90_000, dates));
  await app.tap('Confirm import');
  expect(await drains()).toEqual({ Peek: 7, Scry: 3, Dowse: 1 });
});

test('one character can be taken from another device’s backup, which is no backup of this one', async () => {
  const app = await openApp('/characters', { characters: [psionist('Ada')] });
  const groups = [{ format: FORMAT, id: 'party', name: 'Party', rulings: DEFAULT_RULINGS, clock: 0 }];
  const characters = ['Bo', 'Cy'].map((name) => psionist(name, { groupId: 'party' }));
  await dropping(
    app,
    backupFiles(contentsOf({ groups, characters, packs: [pack], library }), [], Date.now()),
  );
  await app.tap('Leave everything out', 'Leave out Cy', 'Confirm import');
  expect(await stored()).toMatchObject({
    characters: [{ name: 'Ada' }, { name: 'Cy', groupId: null }],
    groups: [],
    packs: [],
  });
  expect(useLastBackup.getState().last).toBeNull();
});

test('a file’s preview and its answers survive a reload, and a cancelled one does not', async () => {
  const app = await openApp('/characters', { characters: [psionist('Ada')] });
  const files = [new File([JSON.stringify(wren())], 'Wren.gcs')];
  await dropping(app, files);
  await app.tap('A foe for the library');
  await app.reload();
  await screen.findByText('Foes from GCS');
  await ready(app);
  await app.tap('Confirm import');
  expect((await stored()).library).toMatchObject([{ definition: { name: 'Wren' } }]);

  await dropping(app, files);
  await app.tap('Cancel');
  await app.reload();
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a GCS sheet keeps an edit through its unchanged file, and asks when the file changes the same field', async () => {
  const app = await openApp('/characters', { characters: [psionist('Ada')] });
  const importing = (will) =>
    dropping(app, [new File([JSON.stringify({ ...wren(), attributes: attributes({ will }) })], 'Wren.gcs')]);
  const storedWren = async () => (await stored()).characters.find(({ name }) => name === 'Wren');
  const willAfter = async (...taps) => {
    await app.tap(...taps, 'Confirm import');
    return (await storedWren()).sheet.attributes.will;
  };
  await importing(14);
  await app.tap('Confirm import');
  const wrenHere = await storedWren();
  await act(() => edit(wrenHere, 'Will', ({ sheet }) => Object.assign(sheet.attributes, { will: 15 })));
  await importing(14);
  expect(await willAfter()).toBe(15);
  await importing(16);
  expect(await willAfter('The file’s: 16')).toBe(16);

  // Undo takes back what was remembered too, so the same question is asked again.
  await app.tap('Undo');
  await importing(16);
  expect(app.button('Mine: 15').getAttribute('aria-pressed')).toBe('true');
  await app.tap('Cancel');
});
