import { describe, expect, test, vi } from 'vitest';
import { planLanding } from '~/rules/landing';
import { rulesOf } from '~/rules/systems';
import { psionist, warded } from '../party';
import { damage, LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000 });

async function asleep(character = psionist('Ada')) {
  const table = await LinkedTable.start();
  const ada = await table.join(character);
  await ada.sleep();
  return { table, gm: table.gm, ada, id: ada.viewId };
}

describe('with the player’s browser closed', () => {
  test('Cover counts against the next attack, in the preview and in the result', async () => {
    const { gm, id } = await asleep();
    const effect = { name: 'Cover', changes: [{ to: 'ac', which: '', value: 4 }], lasts: null, source: '' };
    const offer = { from: 'Ogre', cause: 'Club', hitsAc: 14, damage: { amount: 5, type: 'lethal' } };
    expect(planLanding(gm.shown(id), { offer }).reaches).toBe(true);
    await gm.app.dispatch(id, { type: 'addEffect', effect });
    expect(planLanding(gm.shown(id), { offer }).summary).toBe('Miss');
    expect((await gm.app.dispatch(id, { type: 'land', offer })).verdict).toBe('Miss');
  });

  test('the second of two hours passes out someone who holds Force Ward', async () => {
    const { gm, id } = await asleep(warded('Ada'));
    const hour = () => gm.app.passTogether([id], { activity: 'awake', seconds: 3_600 });
    expect((await hour()).mishaps.filter(({ grave }) => grave)).toEqual([]);
    expect((await hour()).mishaps).toContainEqual(expect.objectContaining({ grave: true, after: 600 }));
  });

  test('with 10 damage waiting, Heal 4 previews 23', async () => {
    const { table, gm, ada, id } = await asleep();
    await gm.app.dispatch(id, damage(10));
    expect(rulesOf(gm.shown(id)).planHeal(gm.shown(id), { amount: 4 }).after.hp).toBe(23);
    await gm.app.dispatch(id, { type: 'heal', healing: { amount: 4 } });
    await gm.sleep();
    await gm.app.load({ characters: [id] });
    expect([gm.shown(id).play.damage, gm.waiting(id).length]).toEqual([6, 2]);
    for (const device of table.devices) await device.wake();
    await table.settle();
    expect([gm.shown(id).play, gm.waiting(id)]).toEqual([(await ada.character('ada')).play, []]);
  });

  test('moving them to a group stores nothing of what waits', async () => {
    const { gm, id } = await asleep();
    const groupId = await gm.app.addGroup('Tuesday');
    await gm.app.dispatch(id, damage(3));
    await gm.app.setGroup([id], groupId);
    expect(gm.shown(id)).toMatchObject({ groupId, play: { damage: 3 } });
  });
});

test('in whatever order a tablet’s answers come, the GM never sees a request counted twice or not at all', async () => {
  const table = await LinkedTable.start();
  const { gm, network } = table;
  const { viewId } = await table.join(psionist('Ada'));
  for (const [index, order] of ['slice', 'toReversed'].entries()) {
    await gm.app.dispatch(viewId, damage(3));
    const seen = new Set();
    do {
      network.queue = network.queue[order]();
      const later = network.queue.splice(1);
      await table.step();
      network.queue.unshift(...later);
      seen.add(gm.shown(viewId).play.damage);
    } while (network.queue.length > 0);
    expect([[...seen], gm.waiting(viewId)]).toEqual([[3 * (index + 1)], []]);
  }
});
