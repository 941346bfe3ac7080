// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openImport } from '~/components/import/request';
import { backupFiles, characterFiles } from '~/formats/file/write';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { noteAt } from '~/rules/notes';
import { contentsOf } from '~/schema/contents';
import { readSnapshot } from '~/store/actions/snapshot';
import { entry } from '../formats/files';
import { psionist } from '../party';
import { openApp, screen, waitFor } from './app';

const stored = async () => (await readSnapshot()).contents;

async function dropping(app, files) {
  act(() => openImport({ files }));
  await waitFor(() => expect(app.button('Confirm import').disabled).toBe(false));
}

test('a player’s newer file refreshes the GM’s copy, on the Table', async () => {
  const group = { format: FORMAT, id: 'party', name: 'Party', rulings: DEFAULT_RULINGS, clock: null };
  const copy = psionist('Ada', { groupId: 'party', copiedAt: 5, notes: 'Owes us', privateNotes: 'A spy' });
  copy.rulings = { ...copy.rulings, tiesSucceed: true };
  const played = psionist('Ada', { notes: 'My diary' });
  played.play.drain = 4;

  const app = await openApp('/table', { groups: [group], characters: [copy] });
  await dropping(app, characterFiles([played], 9));
  expect(app.text('row', 'In play › Drain')).toBe('In play › Drain04');
  await app.tap('Confirm import');
  expect(app.path()).toBe('/table');
  expect((await stored()).characters).toMatchObject([
    {
      groupId: 'party',
      notes: 'Owes us\n\nMy diary',
      privateNotes: 'A spy',
      rulings: { tiesSucceed: true },
      play: { drain: 4 },
    },
  ]);
});

test('a backup brings a note that was edited elsewhere, and counts as this device’s backup', async () => {
  const characters = [psionist('Ada')];
  const note = (text) => ({ ...entry(1, 'ada'), ...noteAt(0, text) });
  const app = await openApp('/characters', { characters, journal: [note('The butler')] });
  await dropping(
    app,
    backupFiles(contentsOf({ characters, journal: [{ ...note('The cook'), editedAt: 7 }] }), [], Date.now()),
  );
  await app.tap('Confirm import');
  expect((await stored()).journal).toMatchObject([{ events: [{ text: 'The cook' }] }]);
  await screen.findByText(/Last backup today/);
});
