// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { db } from '~/storage/db';
import { psionist } from '../party';
import { openApp, screen, waitFor } from './app';

test('a character who cannot be read offers their restore points, and then plays on', async () => {
  const character = psionist('Ada');
  await db.characters.put({ ...character, sheet: null });
  await db.restorePoints.put({ characterId: character.id, at: 1, reason: 'Before an import', character });
  const app = await openApp(`/characters/${character.id}`);
  await screen.findByRole('heading', { name: 'This character cannot be read' });
  (await screen.findByRole('button', { name: /^Restore to/ })).click();
  await waitFor(() => expect(app.meter('Drain')).toBe(0));
});
