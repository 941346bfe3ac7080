// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { FORMAT } from '~/rules/common/character';
import { linkedId } from '~/schema/link';
import { psionist, telepath } from '../party';
import { openApp } from './app';

// The player's tablet is away, so what it last sent is simply stored.
vi.mock('~/store/link/connect', () => ({ stayConnected: () => () => {} }));

const KEY = 'a'.repeat(64);
const ADA = linkedId(KEY, 0);

const LINK = {
  id: 'link',
  role: 'gm',
  format: FORMAT,
  relay: { url: 'ws://127.0.0.1/relay', user: '', password: '' },
  secret: 'b'.repeat(32),
  privateKey: 'c'.repeat(64),
  publicKey: 'd'.repeat(64),
  epoch: 1,
  name: '',
  groupId: null,
  heard: { [KEY]: Date.now() - 20 * 60_000 },
  devices: [{ key: KEY, status: 'admitted', serial: 0, outbox: [], asked: [], told: 0 }],
};

const openTable = ({ notes = [], ...rows } = {}) =>
  openApp('/table', {
    link: [LINK],
    linkedCharacters: [psionist('Ada', { id: ADA })],
    linkInbox: [{ id: `${KEY}/notes`, peer: KEY, name: 'notes', serial: 1, at: 0, body: notes }],
    ...rows,
  });

function aimAt(targetId) {
  const offer = {
    from: 'Ada',
    system: 'd20',
    cause: 'Club',
    hitsAc: 15,
    damage: { amount: 5, type: 'lethal' },
  };
  const body = { cause: 'Club', offers: [offer], roll: null, targetIds: [targetId] };
  return { id: 'aim', kind: 'aim', from: ADA, to: ['gm'], body };
}

test('a tile counts what waits, marks it, and says how long its tablet has been away', async () => {
  const app = await openTable();
  await app.tap('Open Ada', 'Damage');
  await app.fill('Amount', '10');
  await app.tap('Apply 10', 'Heal');
  await app.fill('Amount', '4');
  const previews = app.get('dialog', 'Ada').querySelectorAll('[aria-live]');
  expect([...previews].map(({ textContent }) => textContent).join()).toContain('23');
  await app.tap('Apply 4', 'Close');
  await app.reload();
  app.expectMeters({ HP: 23 });
  await expect.poll(() => app.text('article', 'Ada')).toMatch(/Away 20 min.*2 requests waiting/);
});

test('an aim at a foe in the bin cannot be applied', async () => {
  const characters = [psionist('Ogre', { role: 'npc', binnedAt: 1 })];
  const app = await openTable({ characters, notes: [aimAt('ogre')] });
  await app.find('button', 'Dismiss Club');
  expect(app.query('button', 'Apply')).toBeNull();
});

test('an aim between the two systems is left to the GM, who then sees the outcome', async () => {
  const app = await openTable({ characters: [telepath('Agent', { role: 'npc' })], notes: [aimAt('agent')] });
  await app.find('button', 'Apply');
  expect(app.text('complementary', 'Linked table')).toContain('the GM says whether it lands');
  await app.tap('Apply');
  expect(app.text('complementary', 'Linked table')).toMatch(/Ada’s Club\. Agent: .*\d injury/);
});

test('a player who does not roll for a call has declined, and not passed', async () => {
  const body = { callId: 'one', roll: null, earlier: [] };
  const app = await openTable({
    linkNotes: [
      { id: 'call', kind: 'call', from: 'gm', to: [ADA], at: 0, body: { id: 'one', name: 'Will' } },
    ],
    notes: [{ id: 'answer', kind: 'answer', from: ADA, to: ['gm'], body }],
  });
  expect((await app.find('list', 'Rolls for Will')).textContent).toContain('Ada declined to roll');
});

test('a hit says what it was judged against', async () => {
  const app = await openTable({ characters: [psionist('Ogre', { role: 'npc' })], notes: [aimAt('ogre')] });
  await app.find('button', 'Apply 5');
  expect(app.text('complementary', 'Linked table')).toContain('Hit against AC 13');
});
