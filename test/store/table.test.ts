import { beforeEach, expect, test } from 'vitest';
import { matcher, NO_FILTER } from '~/formats/journal/filter';
import { DEFAULT_RULINGS } from '~/rules/character';
import { DAY } from '~/rules/common/time/time';
import { db } from '~/storage/db';
import { walkJournal } from '~/storage/journal';
import { addGroup, applyRulings, deleteGroup, renameGroup, setGroup } from '~/store/actions/groups';
import { passTogether } from '~/store/actions/table';
import { step } from '~/store/actions/undo';
import { change } from '~/store/change';
import { load } from '~/store/engine/load';
import { useStore } from '~/store/store';
import { entry } from '../formats/files';
import { party } from '../party';

const ids = party().map(({ id }) => id);

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  useStore.setState(useStore.getInitialState());
  await change((draft) => party().map((character) => draft.put('characters', character)));
  await load({ lists: ['cards', 'groups'] });
});

test('a year of downtime is one short entry each, and one undo', async () => {
  const before = await db.characters.toArray();
  await passTogether(ids, { activity: 'downtime', seconds: 365 * DAY });
  const journal = await db.journal.toArray();
  expect(journal.map(({ clock }) => clock)).toEqual(ids.map(() => 365 * DAY));
  expect(Math.max(...journal.map(({ events }) => events.length))).toBeLessThan(6);
  await step('undo');
  expect(await db.characters.toArray()).toEqual(before);
});

test('a row that cannot be read is named and left alone, and the rest go on', async () => {
  await db.characters.put({ id: 'ada', format: 99 });
  const { mishaps } = await passTogether(['ada', 'cato'], { activity: 'awake', seconds: 600 });
  expect(mishaps).toMatchObject([{ name: 'Ada', text: expect.stringContaining('left out') }]);
  expect(await db.characters.bulkGet(['ada', 'cato'])).toMatchObject([
    { format: 99 },
    { play: { clock: 600 } },
  ]);
});

test('rulings reach a group’s members only, and deleting the group keeps them', async () => {
  const id = await addGroup('Tuesday');
  expect(await addGroup(' tuesday ')).toBeUndefined();
  await setGroup(['ada', 'dara'], id);
  const rulings = {
    d20: { ...DEFAULT_RULINGS.d20, tiesSucceed: true },
    gurps: { ...DEFAULT_RULINGS.gurps, repeatFp: 2 },
  };
  expect(await applyRulings(id, rulings)).toBe(2);
  await deleteGroup(await db.groups.get(id));
  expect(await db.characters.bulkGet(['ada', 'dara', 'bryn'])).toMatchObject([
    { groupId: null, rulings: rulings.d20 },
    { groupId: null, rulings: rulings.gurps },
    { rulings: DEFAULT_RULINGS.d20 },
  ]);
});

test('renaming a group makes the checks that creating one makes', async () => {
  const id = await addGroup('Tuesday');
  await addGroup('Friday');
  for (const name of ['  ', ' friday']) expect(await renameGroup(id, name)).toBeUndefined();
  expect(await db.groups.get(id)).toMatchObject({ name: 'Tuesday' });
  await renameGroup(id, ' TUESDAY ');
  expect(await db.groups.get(id)).toMatchObject({ name: 'TUESDAY' });
});

test('a member who cannot be read does not stop a group’s rulings, or its deletion', async () => {
  const id = await addGroup('Tuesday');
  await setGroup(['ada', 'bryn'], id);
  await db.characters.put({ id: 'ada', format: 99 });
  const rulings = { ...DEFAULT_RULINGS, d20: { ...DEFAULT_RULINGS.d20, tiesSucceed: true } };
  expect(await applyRulings(id, rulings)).toBe(1);
  await deleteGroup(await db.groups.get(id));
  expect(await db.groups.count()).toBe(0);
  expect(await db.characters.get('ada')).toEqual({ id: 'ada', format: 99 });
});

test('a search passes over rows that cannot be read, even those that match', async () => {
  const rows = [entry(1, 'ada'), { ...entry(2, 'ada'), rolls: null }, { ...entry(3, 'ada'), clock: -1 }];
  await db.journal.bulkPut([...rows, { ...entry(4, 'ada'), title: 'Other' }]);
  const { value } = await walkJournal('ada', { passes: matcher({ ...NO_FILTER, query: 'entry' }) }).next();
  expect(value).toEqual({ entries: [rows[0]], rows: 4, next: null });
});

test.each([true, false])(
  'a journal is walked whole, past rows that cannot be read (oldest first: %s)',
  async (oldestFirst) => {
    const rows = Array.from({ length: 600 }, (_, n) => ({ ...entry(n, 'ada'), format: n % 599 ? 99 : 1 }));
    await db.journal.bulkPut([...rows, entry(5, 'bryn')]);
    const serials = [];
    for await (const { entries } of walkJournal('ada', { oldestFirst }))
      serials.push(...entries.map((e) => e.serial));
    expect(serials).toEqual(oldestFirst ? [0, 599] : [599, 0]);
  },
);
