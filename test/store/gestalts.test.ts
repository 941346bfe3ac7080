import { beforeEach, expect, test } from 'vitest';
import { lead } from '~/rules/gurps/gestalt/lead';
import { holding } from '~/rules/gurps/play/status';
import { db } from '~/storage/db';
import { duplicate, setBinned } from '~/store/actions/roster';
import { step } from '~/store/actions/undo';
import { change } from '~/store/change';
import { dispatch } from '~/store/dispatch';
import { deleteGestalt } from '~/store/gestalt/gestalts';
import { useStore } from '~/store/store';
import { groupOf, linked, reread, stored } from '../rules/gurps/gestalt/groups';
import { withSheet } from '../rules/gurps/telepath';

const held = async () => holding(await db.characters.get('character A'));

// A keeps TK Grab up with B's aid. C has joined too, and lacks the ability.
beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  useStore.setState(useStore.getInitialState());
  const group = linked(groupOf([stored('A'), stored('B'), withSheet(stored('C'), { abilities: [] })]));
  const request = { name: 'TK Grab', use: { dice: { main: 9 }, keepUp: true } };
  const { gestalt, participants } = reread(group, lead(group, request));
  await change((draft) => {
    draft.put('gestalts', gestalt);
    for (const { character } of participants) draft.put('characters', character);
  });
});

test.each([
  ['A', []],
  ['B', []],
  ['C', ['TK Grab']],
])('binning %s leaves the leader holding %j, and is one undo', async (name, left) => {
  const rows = () => Promise.all([db.characters.toArray(), db.gestalts.toArray()]);
  const before = await rows();
  await setBinned(`character ${name}`, name, true);
  expect((await db.characters.get(`character ${name}`)).binnedAt).not.toBeNull();
  expect(await held()).toEqual(left);
  await step('undo');
  expect(await rows()).toEqual(before);
});

test('deleting a gestalt ends what was kept up at its level', async () => {
  await deleteGestalt(groupOf([]), 'deleting');
  expect([await held(), await db.gestalts.count()]).toEqual([[], 0]);
});

test('a lender’s faint ends the raised level, in the same undo step', async () => {
  await dispatch('character B', { type: 'correct', key: 'fp', to: -11 });
  expect(await held()).toEqual([]);
  await step('undo');
  expect(await held()).toEqual(['TK Grab']);
});

test('a copy of the leader does not keep the gestalt’s level', async () => {
  await duplicate('character A', 'A');
  const all = await db.characters.toArray();
  expect(all.filter((one) => holding(one).length > 0).map(({ id }) => id)).toEqual(['character A']);
});
