// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { db } from '~/storage/db';
import { LATE, SIDE_BY_SIDE } from '../formats/statblock/blocks';
import { openApp, waitFor } from './app';

async function pasting(text) {
  const app = await openApp('/characters');
  await app.tap('Paste a stat block');
  await app.fill('Stat block', text);
  return app;
}

async function confirm(app) {
  await waitFor(() => expect(app.button('Confirm import').disabled).toBe(false));
  await app.tap('Confirm import');
}

test('a marked figure is corrected, outlasts a reload, and is undone with the import', async () => {
  const app = await pasting(LATE.replace(', Ref +3', ''));
  expect((await app.find('group', 'Saves')).textContent).toMatch(
    /Fort \+10.*Reflex\+1.*Reflex was not found/s,
  );
  await app.tap('Correct Saves');
  await app.fill('Reflex', '6');
  await app.reload();
  await app.tap('Paste a stat block');
  expect((await app.find('group', 'Saves')).textContent).toMatch(/Reflex\+6Will−1$/);
  await confirm(app);
  await app.find('heading', 'Bog Troll');
  expect(await db.table('characters').toArray()).toMatchObject([{ sheet: { saves: { reflex: 6 } } }]);
  await app.tap('Undo');
  expect(await db.table('characters').count()).toBe(0);
});

test('of several creatures, one is left out and the other goes to the library', async () => {
  const app = await pasting(SIDE_BY_SIDE);
  await app.tap('Leave out Wicker Child', 'A foe for the library');
  await confirm(app);
  expect(await db.table('library').toArray()).toMatchObject([
    { kind: 'foe', definition: { name: 'Wicker Giant' } },
  ]);
});
