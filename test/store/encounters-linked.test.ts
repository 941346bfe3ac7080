import { expect, test } from 'vitest';
import { setScore } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { summaryLines } from '~/rules/encounter/summary';
import { damage, LinkedTable } from '../link/table';
import { psionist } from '../party';

/** Ada, on her own tablet, has the first turn. */
async function fight() {
  const table = await LinkedTable.start();
  const { app } = table.gm;
  const ada = await table.join(psionist('Ada'));
  await app.addCharacter(psionist('Ogre', { role: 'npc' }));
  await app.enterEncounter(EVERYONE, [ada.viewId, 'ogre'], 'start');
  const type = (id, score) =>
    app.changeOrder(EVERYONE, 'initiative', (now, isSkipped) => setScore(now, id, score, isSkipped));
  await type(ada.viewId, 50);
  await table.settle();
  return { table, app, ada, type };
}

test('the summary has what a player took, fell to and healed on their own tablet within one turn', async () => {
  const { table, app, ada } = await fight();
  await ada.app.dispatch('ada', damage(31));
  await ada.app.dispatch('ada', { type: 'heal', healing: { amount: 31, type: 'hp' } });
  await table.settle();
  expect(summaryLines(await app.endEncounter(EVERYONE)).slice(1)).toEqual([
    'Ada fell.',
    'Ada took 31 damage.',
  ]);
}, 60_000);

test.each([
  ['initiative', 'Ogre takes', false],
  ['save:will', 'she keeps', true],
])(
  'after a player rolls %s, %s the first turn',
  async (key, _, keeps) => {
    const { table, ada, type } = await fight();
    expect(await ada.app.dispatch('ada', { type: 'roll', key })).toBeDefined();
    await table.settle();
    expect((await type('ogre', 60)).encounter.currentId).toBe(keeps ? ada.viewId : 'ogre');
  },
  60_000,
);
