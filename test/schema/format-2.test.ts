import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { TABLES } from '~/schema/contents';
import { db } from '~/storage/db';
import { commitImport } from '~/store/actions/import';
import { readSnapshot } from '~/store/actions/snapshot';
import { step } from '~/store/actions/undo';
import { useStore } from '~/store/store';
import { readings } from '../any-system';
import { emptyDevice } from '../device';
import { readText } from '../formats/files';

// Written at format 2, in the middle of a fight. Players have files like them, so they are never regenerated.
const frozen = (name) => readFileSync(new URL(`../fixtures/format-2/${name}.json`, import.meta.url), 'utf8');

beforeEach(emptyDevice);

async function opened() {
  const { contents, unreadable } = await readSnapshot();
  expect(unreadable).toEqual([]);
  const named = (name) => contents.characters.find((character) => character.name === name);
  expect(readings(named('Ada'))).toMatchObject({ drain: 3, strain: 4, hp: 20 });
  expect(named('Ada').play.effects).toHaveLength(1);
  expect(readings(named('Bram'))).toMatchObject({ hp: 4 });
  return contents;
}

async function expectEveryValue(given) {
  const contents = await opened();
  for (const table of TABLES) {
    const rows = (given[table] ?? []).map(({ format: _, ...row }) => row);
    expect(contents[table], table).toMatchObject(rows);
  }
}

async function importFrozen(name) {
  const parsed = await readText(frozen(name));
  expect(parsed.notes).toEqual([]);
  await commitImport([parsed], {}, 'import');
}

test('a format 2 export opens whole', async () => {
  await importFrozen('export');
  const { characters } = await opened();
  expect(characters).toMatchObject(JSON.parse(frozen('export')).characters.map(({ sheet }) => ({ sheet })));
});

test('a format 2 backup opens whole', async () => {
  await importFrozen('backup');
  await expectEveryValue(JSON.parse(frozen('backup')));
});

test('a format 2 database opens whole, and its every step can still be redone and undone', async () => {
  const tables = JSON.parse(frozen('database'));
  for (const [table, rows] of Object.entries(tables)) await db.table(table).bulkPut(rows);
  await expectEveryValue(tables);
  for (const direction of ['redo', ...tables.steps.map(() => 'undo')]) {
    await step(direction);
    expect(useStore.getState().alert).toBeNull();
  }
  expect(Object.values((await readSnapshot()).contents).flat()).toEqual([]);
});
