import { describe, expect, test, vi } from 'vitest';
import { EVERYONE } from '~/rules/encounter/schema';
import { psionist, telepath } from '../party';
import { damage, LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000 });

const TEN_MINUTES = { activity: 'awake', seconds: 600 };

async function seated(character = psionist('Ada')) {
  const table = await LinkedTable.start();
  const ada = await table.join(character);
  return { table, gm: table.gm, ada, play: async () => (await ada.character('ada')).play };
}

// Capitals are the GM's Undo and Redo, and small letters the player's. The digits are the damage after each.
test.each([
  ['UuR', '044'],
  ['UuRU', '0440'],
  ['uUR', '004'],
  ['uUr', '004'],
  ['uUrR', '0044'],
  ['uUrRU', '00440'],
  ['UuuR', '0404'],
  ['UurR', '0404'],
  ['URuuU', '04040'],
  ['urU', '040'],
])('after the GM deals 4, %s leaves %s, and nobody is told that anything stands', async (taps, expected) => {
  const { table, gm, ada, play } = await seated();
  await gm.app.dispatch(ada.viewId, damage(4));
  await table.settle();
  let seen = '';
  for (const tap of taps) {
    await (/[UR]/.test(tap) ? gm : ada).app.step(/u/i.test(tap) ? 'undo' : 'redo');
    await table.settle();
    seen += (await play()).damage;
  }
  expect([seen, gm.alerts, ada.alerts]).toEqual([expected, [], []]);
});

test('an Undo sent to a sleeping tablet shows at once, and keeps the ten minutes that follow', async () => {
  const { table, gm, ada, play } = await seated();
  await gm.app.setGroup([ada.viewId], await gm.app.addGroup('Tuesday'));
  await gm.app.passTogether([ada.viewId], TEN_MINUTES);
  await table.settle();
  await ada.sleep();
  await gm.app.step('undo');
  expect(gm.shown(ada.viewId).play.clock).toBe(0);
  await gm.app.passTogether([ada.viewId], TEN_MINUTES);
  await ada.wake();
  await table.settle();
  expect((await play()).clock).toBe(600);
});

test('undoing a Withdraw puts the request back in its place', async () => {
  const { table, gm, ada } = await seated();
  await ada.sleep();
  for (const amount of [1, 2, 4]) await gm.app.dispatch(ada.viewId, damage(amount));
  await gm.app.withdraw(gm.waiting(ada.viewId)[0]);
  await table.settle();
  await gm.app.step('undo');
  await ada.wake();
  await table.settle();
  const entries = (await ada.journal('ada')).filter(({ sender }) => sender);
  expect(entries.map(({ changes }) => changes.hp)).toEqual([-1, -2, -4]);
});

describe.each([
  ['Leave', ({ ada }) => ada.app.unlink()],
  ['Remove', ({ gm, ada }) => gm.app.removeDevice(ada.key)],
  ['End link', ({ gm }) => gm.app.unlink()],
])('after %s', (_, part) => {
  test('both ends can still undo what they did, and what was sent stands until its player undoes it', async () => {
    const { table, gm, ada, play } = await seated();
    await gm.app.addCharacter(psionist('Ogre', { role: 'npc' }));
    await gm.app.passTogether([ada.viewId, 'ogre'], TEN_MINUTES);
    await gm.app.dispatch(ada.viewId, damage(4));
    await table.settle();
    await part({ gm, ada });
    await table.settle();

    await gm.app.step('undo');
    expect([(await gm.character('ogre')).play.clock, gm.alerts]).toEqual([0, []]);
    expect(await play()).toMatchObject({ clock: 600, damage: 4 });
    await ada.app.step('undo');
    expect(await play()).toMatchObject({ clock: 600, damage: 0 });
  });

  test('the character is out of combat, and the GM has a last copy', async () => {
    const { table, gm, ada, play } = await seated(telepath('Ada'));
    const before = await play();
    await gm.app.enterEncounter(EVERYONE, [ada.viewId], 'fight');
    await table.settle();
    expect(await play()).not.toEqual(before);
    await part({ gm, ada });
    await table.settle();
    expect(await play()).toEqual(before);
    expect(await gm.app.db.linkCopies.toArray()).toMatchObject([{ character: { id: 'ada', name: 'Ada' } }]);
  });
});

test('the GM is told who left, and one who rejoins has their one place in the fight again', async () => {
  const { table, gm, ada, play } = await seated(telepath('Ada'));
  await gm.app.addCharacter(telepath('Agent', { role: 'npc' }));
  await gm.app.enterEncounter(EVERYONE, [ada.viewId, 'agent'], 'fight');
  await table.settle();
  const fighting = await play();
  await ada.app.unlink();
  await table.settle();
  expect((await gm.link()).news).toEqual(['Ada left the table.']);

  await table.seat(ada);
  const { fighters, tallies } = await gm.app.db.encounters.get(EVERYONE);
  for (const rows of [fighters, tallies])
    expect(rows.map(({ id }) => id).sort()).toEqual(['agent', ada.viewId]);
  expect([await play(), await gm.app.db.linkCopies.count()]).toEqual([fighting, 0]);
  await gm.app.step('undo');
  expect([await gm.app.db.encounters.count(), gm.alerts]).toEqual([0, []]);
});
