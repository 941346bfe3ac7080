// The rows and retained messages of a table that 2.0.0 linked. Ada has taken 1 damage, and a call for Will is open.
// While her tablet slept, the GM sent 2 damage, 4 damage, ten minutes and Cover, and then withdrew the 4.
import { expect, test, vi } from 'vitest';
import saved from './format-2-table.json';
import { LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000 });

async function updated() {
  const table = await LinkedTable.start();
  const [gm, ada] = [table.gm, await table.addDevice()];
  await gm.sleep();
  for (const [device, tables] of [
    [gm, saved.gm],
    [ada, saved.ada],
  ]) {
    await device.app.emptyDevice();
    for (const [name, rows] of Object.entries(tables)) await device.app.db[name].bulkPut(rows);
  }
  for (const [topic, payload] of saved.retained)
    table.network.publish(topic, new Uint8Array(Buffer.from(payload, 'base64')));
  return { table, gm, ada, viewId: saved.gm.linkedCharacters[0].id };
}

const CAUGHT_UP = { damage: 3, clock: 600, effects: [{ name: 'Cover' }] };

test.each(['gm', 'ada'])(
  'when %s updates first it says so, and then each waiting request lands once',
  async (first) => {
    const { table, viewId, ...devices } = await updated();
    const { gm, ada } = devices;
    await devices[first].wake();
    await table.tick();
    expect(devices[first].app.usePresence.getState().otherFormats).toMatchObject([{ format: 2 }]);
    expect((await ada.character('ada')).play.damage).toBe(1);

    for (const device of table.devices) await device.wake();
    await table.tick();
    expect((await ada.character('ada')).play).toMatchObject(CAUGHT_UP);
    expect(gm.shown(viewId).play).toMatchObject(CAUGHT_UP);
    expect(gm.waiting(viewId)).toEqual([]);
    for (const device of table.devices) {
      expect(device.app.usePresence.getState()).toMatchObject({
        otherFormats: [],
        live: [expect.any(String)],
      });
      expect(device.alerts).toEqual([]);
    }
    expect(await ada.received('notes')).toMatchObject([{ kind: 'call', body: { name: 'Will' } }]);
  },
);

test('the GM sees what waits before the tablet has updated', async () => {
  const { table, gm, viewId } = await updated();
  await gm.wake();
  await table.settle();
  expect(gm.shown(viewId).play).toMatchObject(CAUGHT_UP);
  expect(gm.waiting(viewId)).toHaveLength(3);
});

test('the GM’s Undo still takes back what was done before the update', async () => {
  const { table, gm, ada } = await updated();
  await gm.wake();
  for (const _ of saved.gm.history[0].done) await gm.app.step('undo');
  await ada.wake();
  await table.tick();
  expect((await ada.character('ada')).play).toMatchObject({ damage: 0, clock: 0, effects: [] });
  expect(gm.alerts).toEqual([]);
});
