// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { readInvitation, writeInvitation } from '~/link/invitation';
import { newKeyPair, newSecret } from '~/link/keys';
import { db } from '~/storage/db';
import { psionist } from '../party';
import { openApp } from './app';

vi.mock('~/store/link/connect', () => ({ stayConnected: () => () => {} }));
afterEach(() => vi.restoreAllMocks());

const newInvitation = (login = { user: '', password: '' }) => ({
  relay: { url: 'wss://example.org/mqtt', ...login },
  secret: newSecret(),
  gmKey: newKeyPair().publicKey,
});
const routeOf = (invitation) => writeInvitation(invitation, '').slice(1);
const storedLink = () => db.link.get('link');

test('an opened invitation asks first, and joins with no character', async () => {
  // A router that read this password as JSON would make it 100000.
  const invitation = newInvitation({ user: 'table', password: '1e5' });
  const app = await openApp(routeOf(invitation));
  expect(app.text('dialog')).toContain('through example.org');
  expect(await storedLink()).toBeUndefined();
  await app.tap('Join');
  expect(await storedLink()).toMatchObject({ ...invitation, characterIds: [] });
  expect(app.path()).toBe('/table');
  expect(app.text('main')).toContain('You have no character yet');
  expect(app.text('main')).not.toContain('Add foe');
});

test('an invitation that is cut short says so, and takes another', async () => {
  const invitation = newInvitation();
  const app = await openApp(routeOf(invitation).slice(0, -5), { characters: [psionist('Ada')] });
  expect(app.text('dialog')).toContain('damaged or cut short');
  await app.fill('Invitation', writeInvitation(invitation, 'https://example.org/'));
  await app.press('checkbox', 'Ada');
  await app.tap('Join');
  expect(await storedLink()).toMatchObject({ ...invitation, characterIds: ['ada'] });
});

test('a linked device is asked to leave only for another table’s invitation', async () => {
  const [first, second] = [newInvitation(), newInvitation()];
  const app = await openApp(routeOf(first));
  await app.tap('Join');
  const { publicKey } = await storedLink();
  await app.reload(routeOf(first));
  expect([app.path(), app.query('dialog'), (await storedLink()).publicKey]).toEqual([
    '/table',
    null,
    publicKey,
  ]);
  await app.reload(routeOf(second));
  await app.tap('Leave the table', 'Join');
  expect(await storedLink()).toMatchObject(second);
});

test('a tab on an iPad first says what installing would save', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (iPad) Version/17.0 Safari/605');
  const invitation = newInvitation();
  const app = await openApp(routeOf(invitation));
  expect(app.text('dialog')).toMatch(/^Join a tableInstalling would keep your characters safe/);
  expect(readInvitation(app.box('Invitation').value)).toEqual(invitation);
});
