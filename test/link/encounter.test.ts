import { expect, test } from 'vitest';
import { nextTurn, setScore } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { psionist } from '../party';
import { LinkedTable } from './table';

const DAZED = { name: 'Dazed', changes: [], lasts: { count: 1, unit: 'round' }, source: '' };

test('an effect put on a sleeping tablet still ends on the turn on which it began', async () => {
  const table = await LinkedTable.start();
  const { app } = table.gm;
  const ada = await table.join(psionist('Ada'));
  for (const name of ['Ogre', 'Troll']) await app.addCharacter(psionist(name));
  const order = [ada.viewId, 'ogre', 'troll'];
  const next = () => app.changeOrder(EVERYONE, 'next turn', nextTurn);
  await app.enterEncounter(EVERYONE, order, 'start');
  for (const [index, id] of order.entries()) {
    await app.changeOrder(EVERYONE, 'initiative', (now, isSkipped) =>
      setScore(now, id, 9 - index, isSkipped),
    );
  }
  await ada.sleep();
  await next();
  await app.dispatch(ada.viewId, { type: 'addEffect', effect: DAZED });
  await next();
  await next();
  await ada.wake();
  await table.settle();
  expect((await ada.character('ada')).play).toMatchObject({ clock: 6, effects: [{ name: 'Dazed' }] });
  await next();
  await table.settle();
  expect((await ada.character('ada')).play.effects).toEqual([]);
}, 60_000);

test('the calendar keeps up with time that is still waiting for a tablet', async () => {
  const table = await LinkedTable.start();
  const { app } = table.gm;
  const ada = await table.join(psionist('Ada'));
  const id = await app.addGroup('Tuesday');
  await app.setGroup([ada.viewId], id);
  await ada.sleep();
  for (const seconds of [600, 60]) await app.passTogether([ada.viewId], { activity: 'awake', seconds });
  await ada.wake();
  await table.settle();
  expect([(await app.db.groups.get(id)).clock, (await ada.character('ada')).play.clock]).toEqual([660, 660]);
}, 60_000);
