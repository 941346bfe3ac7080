import { expect, test, vi } from 'vitest';
import { psionist } from '../party';
import { LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000 });

test('an admitted character joins the group on show, and both ends hear what that means', async () => {
  const table = await LinkedTable.start();
  const { gm } = table;
  const groupId = await gm.app.addGroup('Tuesday');
  await gm.app.addCharacter(psionist('Ogre', { role: 'npc' }));
  await gm.app.setGroup(['ogre'], groupId);
  await gm.app.passTogether(['ogre'], { activity: 'awake', seconds: 3_600 });
  await gm.app.enterEncounter(groupId, ['ogre'], 'fight');
  await gm.app.seatNewcomersIn(groupId);
  const ada = await table.join(psionist('Ada'));
  expect(gm.shown(ada.viewId)).toMatchObject({ groupId, play: { clock: 3_600 } });
  expect((await ada.link()).news).toEqual([expect.stringMatching(/Ada’s clock .*08:00.*09:00/)]);
  expect((await gm.link()).news).toEqual([expect.stringContaining('can be brought into the fight')]);
});

test('a tablet that is turned away is not told that it was removed', async () => {
  const table = await LinkedTable.start();
  const stranger = await table.knock(psionist('Stranger'));
  await table.gm.app.removeDevice(stranger.key);
  await table.settle();
  expect([stranger.alerts, await stranger.link()]).toEqual([
    ['The GM did not admit this tablet.'],
    undefined,
  ]);
});

test('a called roll that is undone and rolled again tells the GM of both', async () => {
  const table = await LinkedTable.start();
  const ada = await table.join(psionist('Ada'));
  await table.gm.app.callForRoll('Will', [ada.viewId]);
  await table.settle();
  const [call] = await ada.received('notes');
  const roll = (main) => ada.app.answerCall(call, { id: ada.viewId, localId: 'ada' }, 'save:will', { main });
  await roll(3);
  await ada.app.step('undo');
  await roll(18);
  await table.settle();
  expect(await table.gm.received('notes')).toMatchObject([{ body: { roll: { total: 24 }, earlier: [9] } }]);
});
