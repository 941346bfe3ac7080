import { expect, test, vi } from 'vitest';
import { EVERYONE } from '~/rules/encounter/schema';
import { psionist } from '../party';
import { damage, LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000 });

const ADA = { id: 'ada', name: 'Ada' };

async function offered() {
  const table = await LinkedTable.start();
  const { gm } = table;
  await gm.app.addCharacter(psionist('Ada', { role: 'npc', hidden: true, privateNotes: 'Is the traitor' }));
  const tablet = await table.join();
  await gm.app.handOver(ADA, tablet.key);
  await table.settle();
  return { table, gm, tablet };
}

/** As Confirm import does. */
async function accept(tablet) {
  const { id, character } = await tablet.received('handover');
  await tablet.app.change(async (draft) => {
    draft.put('characters', character);
    await tablet.app.acceptHandover(draft, id, character.id);
  });
}

/** Where the GM's device has Ada, outside the bin. */
const placesOf = async (gm) => [
  ...((await gm.character('ada'))?.binnedAt === null ? ['own'] : []),
  ...(await gm.views()).map(() => 'linked'),
  ...(await gm.app.db.linkCopies.toArray()).map(() => 'last copy'),
];

test('a character goes as it now is, without private notes, and keeps its group and its place in a fight', async () => {
  const { table, gm, tablet } = await offered();
  const groupId = await gm.app.addGroup('Tuesday');
  await gm.app.setGroup(['ada'], groupId);
  await gm.app.dispatch('ada', damage(3));
  await gm.app.enterEncounter(EVERYONE, ['ada'], 'fight');
  await table.settle();
  expect(JSON.stringify(await tablet.stored())).not.toContain('traitor');
  await accept(tablet);
  await table.settle();

  const [view] = await gm.views();
  expect(view).toMatchObject({ name: 'Ada', role: 'pc', groupId, play: { damage: 3 } });
  expect(await placesOf(gm)).toEqual(['linked']);
  expect((await gm.character('ada')).privateNotes).toBe('Is the traitor');
  expect(await tablet.received('order')).toMatchObject({ currentId: view.id });
  expect(await tablet.received('handover')).toBeNull();
  while (gm.app.useStore.getState().history.done.length > 0) await gm.app.step('undo');
  expect([await placesOf(gm), gm.alerts]).toEqual([['linked'], []]);
});

test('the GM has exactly one at every moment, though the relay drops as the player confirms', async () => {
  const { table, gm, tablet } = await offered();
  table.network.restart();
  await accept(tablet);
  await table.settle();
  expect(await placesOf(gm)).toEqual(['own']);
  for (const device of table.devices) await device.wake();
  do {
    await table.step();
    expect(await placesOf(gm)).toHaveLength(1);
  } while (table.network.queue.length > 0);
  expect(await placesOf(gm)).toEqual(['linked']);
});

test('one that is declined stays the GM’s, who is told', async () => {
  const { table, gm, tablet } = await offered();
  await tablet.app.declineHandover((await tablet.received('handover')).id);
  await table.settle();
  expect([await placesOf(gm), await tablet.received('handover')]).toEqual([['own'], null]);
  expect((await gm.link()).news).toEqual([expect.stringContaining('declined Ada')]);
});

test('one that was accepted before its withdrawal was heard is the player’s, and no other tablet is offered it', async () => {
  const { table, gm, tablet } = await offered();
  const other = await table.join();
  await tablet.sleep();
  await accept(tablet);
  await gm.app.handOver(ADA, other.key);
  await tablet.wake();
  await table.settle();
  expect([await placesOf(gm), await other.received('handover')]).toEqual([['linked'], null]);
});

test('a player who undoes the import leaves the GM a last copy, until they redo it', async () => {
  const { table, gm, tablet } = await offered();
  await accept(tablet);
  await table.settle();
  await tablet.app.step('undo');
  await table.settle();
  expect(await placesOf(gm)).toEqual(['last copy']);
  expect((await gm.link()).news).toEqual([expect.stringContaining('Ada is no longer on their tablet')]);
  await tablet.app.step('redo');
  await table.settle();
  expect(await placesOf(gm)).toEqual(['linked']);
});

test('a lost tablet’s character is handed back with what was waiting, and no backup holds its last copy', async () => {
  const table = await LinkedTable.start();
  const { gm } = table;
  const lost = await table.join(psionist('Ada'));
  await lost.sleep();
  await gm.app.dispatch(lost.viewId, damage(5));
  await gm.app.removeDevice(lost.key);
  expect(JSON.stringify(await gm.app.readSnapshot())).not.toContain('Ada');

  const tablet = await table.join();
  await gm.app.handOver({ id: lost.viewId, name: 'Ada' }, tablet.key);
  await table.settle();
  await accept(tablet);
  await table.settle();
  expect((await tablet.character('ada')).play.damage).toBe(5);
  expect(await placesOf(gm)).toEqual(['linked']);
});
