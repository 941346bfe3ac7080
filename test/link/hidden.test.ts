import { isEqual } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { nextTurn } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { psionist, telepath } from '../party';
import { LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000 });

/** GURPS orders by Basic Speed, which follows DX. */
function fighter(name, dx, changes = {}) {
  const character = telepath(name, { role: 'npc', ...changes });
  character.sheet.attributes.dx = dx;
  return character;
}

/** All that Ada's tablet is told of the order over two rounds, and the places that its instructions name. */
async function toldWith(...others) {
  const table = await LinkedTable.start();
  const { gm } = table;
  const ada = await table.join(fighter('Ada', 10, { role: 'pc' }));
  const npcs = [fighter('Guard', 14), ...others];
  for (const npc of npcs) await gm.app.addCharacter(npc);
  await gm.app.enterEncounter(EVERYONE, [ada.viewId, ...npcs.map(({ id }) => id)], 'fight');
  const orders = [];
  while ((await gm.app.db.encounters.get(EVERYONE)).round < 3) {
    await table.settle();
    const order = JSON.stringify(await ada.received('order')).replaceAll(ada.viewId, 'ada');
    if (!isEqual(order, orders.at(-1))) orders.push(order);
    await gm.app.changeOrder(EVERYONE, 'next turn', nextTurn);
  }
  const commands = (await gm.app.db.linkRequests.toArray()).map(({ command }) => command);
  return { orders, places: new Set(commands.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)) };
}

test.each([
  ['first', 18],
  ['between the others', 12],
  ['last', 6],
])('a fight with a hidden NPC %s looks to a player like the same fight without them', async (_, dx) => {
  const without = await toldWith();
  expect(without.orders).toHaveLength(4);
  expect(await toldWith(fighter('Duke', dx, { hidden: true }))).toEqual(without);
});

test('outside a fight too, what a hidden NPC does comes from someone unseen', async () => {
  const table = await LinkedTable.start();
  const ada = await table.join(telepath('Ada'));
  await table.gm.app.addCharacter(fighter('Duke', 10, { hidden: true }));
  const effect = { name: 'Dazed', changes: [], lasts: null, source: 'Duke' };
  await table.gm.app.dispatch(ada.viewId, { type: 'land', offer: { from: 'Duke', cause: 'Daze', effect } });
  await table.settle();
  expect((await ada.journal('ada')).at(-1).title).toBe('Daze from someone unseen');
  expect(JSON.stringify(await ada.stored())).not.toMatch(/duke/i);
});

test('a character that is handed over does not name the hidden NPC who dazed it', async () => {
  const table = await LinkedTable.start();
  const { app } = table.gm;
  for (const one of [fighter('Duke', 10, { hidden: true }), telepath('Ada')]) await app.addCharacter(one);
  await app.dispatch('ada', {
    type: 'addEffect',
    effect: { name: 'Dazed', changes: [], lasts: null, source: 'Duke' },
  });
  const tablet = await table.join();
  await app.handOver({ id: 'ada', name: 'Ada' }, tablet.key);
  await table.settle();
  expect((await tablet.received('handover')).character.play.effects).toMatchObject([
    { source: 'someone unseen' },
  ]);
});

test('the verdict on an aim comes back without the target’s own roll', async () => {
  const table = await LinkedTable.start();
  const { gm } = table;
  const ada = await table.join(psionist('Ada'));
  await gm.app.addCharacter(psionist('Ogre', { role: 'npc' }));
  const powerId = psionist('Ada').sheet.powers.find(({ name }) => name === 'Daze').id;
  await ada.app.dispatch('ada', { type: 'activate', powerId }, { aimedAt: ['ogre'] });
  await table.settle();
  const [aim] = await gm.received('notes');
  const results = await gm.app.applyAim(
    aim,
    [['ogre', { offer: aim.body.offers[0], dice: { main: 2 } }]],
    'Daze',
  );
  await table.settle();
  expect(results).toMatchObject([{ rolls: [{ natural: 2 }] }]);
  expect((await ada.journal('ada')).at(-1)).toMatchObject({ verdict: 'Failed the save', rolls: [] });
});
