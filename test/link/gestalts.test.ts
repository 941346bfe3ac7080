import { expect, test } from 'vitest';
import { lead } from '~/rules/gurps/gestalt/lead';
import { leave, linkUp } from '~/rules/gurps/gestalt/link-up';
import { holding } from '~/rules/gurps/play/status';
import { loaded } from '../dice';
import { telepath } from '../party';
import { LinkedTable } from './table';

const as = (player, name, localId = null) => ({ id: player.viewId, name, localId });
const across = (id) => ({ gestalt: { id }, hostId: 'any' });
const lastVerdict = async (device, id) => (await device.journal(id)).at(-1).verdict;

async function roll(table, device, id, total = 9) {
  await device.app.changeGestalt(across(id), 'link-up', (group) =>
    linkUp(group, new Map(group.participants.map((one) => [one.id, total])), loaded()),
  );
  await table.settle();
}

async function raise(table, device, id, leaderId) {
  const use = { dice: { main: 9 }, keepUp: true };
  await device.app.changeGestalt(across(id), 'TK Grab', (group) =>
    lead(group, { name: 'TK Grab', leaderId, use }),
  );
  await table.settle();
}

/** Ada invites Bo and Cy, and Bo accepts. */
async function invited() {
  const table = await LinkedTable.start();
  const [ada, bo, cy] = [
    await table.join(telepath('Ada')),
    await table.join(telepath('Bo')),
    await table.join(telepath('Cy')),
  ];
  const id = await ada.app.invite(as(ada, 'Ada', 'ada'), [as(bo, 'Bo'), as(cy, 'Cy')]);
  await table.settle();
  await bo.app.acceptInvitation(across(id), bo.viewId, 'bo');
  await table.settle();
  return { table, gm: table.gm, ada, bo, cy, id };
}

/** All three have joined, and Bo keeps TK Grab up at their level. */
async function raised() {
  const all = await invited();
  const { table, ada, bo, cy, id } = all;
  await cy.app.acceptInvitation(across(id), cy.viewId, 'cy');
  await table.settle();
  for (const player of [ada, bo, cy]) await roll(table, player, id);
  await raise(table, bo, id, bo.viewId);
  expect((await bo.character('bo')).play.kept).toMatchObject([{ level: 24 }]);
  return all;
}

test('members’ numbers reach only those who have accepted', async () => {
  const { table, bo, cy, id } = await invited();
  const knows = async (player) => JSON.stringify(await player.received('notes')).includes('TK Grab');
  expect([await knows(bo), await knows(cy)]).toEqual([true, false]);
  await cy.app.changeGestalt(across(id), 'declining', (group) => leave(group, cy.viewId));
  await table.settle();
  expect([await knows(bo), await knows(cy)]).toEqual([true, false]);
});

test.each([
  ['the leader leaves the link', ({ bo }) => bo.app.unlink()],
  ['a lender leaves the link', ({ cy }) => cy.app.unlink()],
  ['the host leaves the link', ({ ada }) => ada.app.unlink()],
  ['the GM removes the leader', ({ gm, bo }) => gm.app.removeDevice(bo.key)],
  ['the GM removes a lender', ({ gm, cy }) => gm.app.removeDevice(cy.key)],
  ['the GM ends the link', ({ gm }) => gm.app.unlink()],
  ['the host dissolves it', ({ ada, id }) => ada.app.deleteGestalt(across(id), 'dissolving')],
  ['a lender faints', ({ cy }) => cy.app.dispatch('cy', { type: 'correct', key: 'fp', to: -11 })],
  ['a lender is deleted', ({ cy }) => cy.app.setBinned('cy', 'Cy', true)],
])('a raised level ends, with no page open, when %s', async (_, act) => {
  const all = await raised();
  await act(all);
  await all.table.settle();
  expect(holding(await all.bo.character('bo'))).toEqual([]);
  expect(JSON.stringify(await all.bo.journal('bo'))).toContain('TK Grab ends');
});

test('Undo brings a released level back only while its gestalt stands', async () => {
  const { table, ada, bo, id } = await raised();
  const release = () => bo.app.dispatch('bo', { type: 'release', id: 'tk-grab' });
  await release();
  await bo.app.step('undo');
  expect(holding(await bo.character('bo'))).toEqual(['TK Grab']);
  await release();
  await ada.app.deleteGestalt(across(id), 'dissolving');
  await table.settle();
  await bo.app.step('undo');
  expect(holding(await bo.character('bo'))).toEqual([]);
});

test('a member learns from the last roll, on another tablet, that they are cut off', async () => {
  const { table, ada, bo, cy, id } = await invited();
  await cy.app.acceptInvitation(across(id), cy.viewId, 'cy');
  await table.settle();
  await roll(table, ada, id);
  await roll(table, cy, id);
  expect(await lastVerdict(ada, 'ada')).toBe('Ready');
  await roll(table, bo, id, 18);
  expect(await lastVerdict(ada, 'ada')).toBe('Cut off');
  await bo.app.step('undo');
  await roll(table, bo, id);
  expect(await lastVerdict(ada, 'ada')).toBe('Linked');
});

test('the GM’s NPCs invite a player, roll together and lend their levels, and a hidden one goes unnamed', async () => {
  const table = await LinkedTable.start();
  const [{ gm }, ada] = [table, await table.join(telepath('Ada'))];
  const npcs = [
    telepath('Seer', { role: 'npc' }),
    telepath('Traitor', { id: 'x', role: 'npc', hidden: true }),
  ];
  for (const npc of npcs) await gm.app.addCharacter(npc);
  const [seer, traitor] = npcs.map(({ id, name }) => ({ id, name, localId: id }));
  const id = await gm.app.invite(seer, [traitor, as(ada, 'Ada')]);
  await table.settle();
  await ada.app.acceptInvitation(across(id), ada.viewId, 'ada');
  await table.settle();
  for (const device of [gm, ada]) await roll(table, device, id);
  await raise(table, gm, id, 'seer');
  expect((await gm.character('seer')).play.kept).toMatchObject([{ level: 24 }]);
  expect(await lastVerdict(ada, 'ada')).toBe('Linked');
  expect(JSON.stringify(await ada.stored())).not.toContain('Traitor');
  await gm.app.removeDevice(ada.key);
  expect(holding(await gm.character('seer'))).toEqual([]);
});
