import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { copiesOf } from '~/formats/packs/copies';
import { shelfOf } from '~/formats/packs/shelf';
import { updatesFor } from '~/formats/packs/updates';
import { QUANTITY_NAMES } from '~/rules/common/report';
import { HOUR, MINUTE } from '~/rules/common/time/time';
import { TABLES } from '~/schema/contents';
import { db } from '~/storage/db';
import { readRestorePoints, restore } from '~/store/actions/restore';
import { readSnapshot } from '~/store/actions/snapshot';
import { creditSitting } from '~/store/actions/timer';
import { step } from '~/store/actions/undo';
import { dispatch } from '~/store/dispatch';
import { useStore } from '~/store/store';
import { readings } from '../any-system';
import { emptyDevice } from '../device';
import { idOf, PROFILE } from '../profile';

const { tables, savedAt, metersAfterEachUndo } = PROFILE;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: savedAt });
  await emptyDevice();
  for (const [table, rows] of Object.entries(tables)) await db.table(table).bulkPut(rows);
});
afterEach(() => vi.useRealTimers());

const contents = async () => (await readSnapshot()).contents;
const character = async (name) => (await contents()).characters.find(({ id }) => id === idOf(name));

async function expectMeters(shown) {
  const named = (all) => Object.entries(all).map(([quantity, value]) => [QUANTITY_NAMES[quantity], value]);
  const { characters } = await contents();
  expect(useStore.getState().alert).toBeNull();
  expect(characters.map(({ name }) => name).sort()).toEqual(Object.keys(shown).sort());
  for (const one of characters)
    expect(Object.fromEntries(named(readings(one)))).toMatchObject(shown[one.name]);
}

test('every row opens, and keeps every value that it had', async () => {
  const { contents, unreadable } = await readSnapshot();
  expect(unreadable).toEqual([]);
  for (const table of TABLES) {
    const rows = (tables[table] ?? []).map(({ format: _, ...row }) => row);
    expect(contents[table], table).toMatchObject(rows);
  }
});

test('a power from the library still reads as unchanged', async () => {
  const { packs, library } = await contents();
  const ada = await character('Ada');
  expect(copiesOf(ada).filter(({ origin }) => origin?.entryId === library[0].id)).toHaveLength(1);
  expect(updatesFor(ada, shelfOf(packs, library))).toEqual([]);
});

test('each step redoes and undoes to the meters that 1.1.0 showed', async () => {
  await step('redo');
  await step('redo');
  for (const shown of metersAfterEachUndo) {
    await expectMeters(shown);
    await step('undo');
  }
  for (const shown of metersAfterEachUndo.toReversed().slice(1)) {
    await step('redo');
    await expectMeters(shown);
  }
});

test('the old steps still undo from under new ones, with only some rows rewritten', async () => {
  for (const name of ['Ada', 'Bram'])
    await dispatch(idOf(name), { type: 'adjustPool', quantity: 'hp', by: -1 });
  expect((await db.characters.toArray()).map(({ format }) => format).sort()).toEqual([1, 1, 3, 3]);
  await step('undo');
  await step('undo');
  for (const shown of metersAfterEachUndo.slice(2)) {
    await expectMeters(shown);
    await step('undo');
  }
});

test('the timer runs on, its sitting stays one step, and Redo is kept', async () => {
  vi.setSystemTime(savedAt + 2 * HOUR * 1_000);
  await creditSitting(idOf('Dara'));
  expect((await character('Dara')).play).toMatchObject({ clock: 70 * MINUTE, drain: 0, timer: null });
  const { done, undone } = useStore.getState().history;
  expect({ done, undone }).toEqual({ done: tables.history[0].done, undone: tables.history[0].undone });
  await step('undo');
  await step('undo');
  await expectMeters(metersAfterEachUndo[4]);
});

test('each restore point restores', async () => {
  for (const name of ['Ada', 'Bram', 'Cleo', 'Dara']) {
    const [point] = await readRestorePoints(idOf(name));
    await restore(point);
    const { sheet, play } = point.character;
    expect(await character(name)).toMatchObject({ format: 3, sheet, play });
  }
});
