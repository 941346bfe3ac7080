import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { TABLES } from '~/schema/contents';
import { db } from '~/storage/db';
import { applyUndoStep } from '~/storage/undo';
import { stageImport } from '~/store/actions/import';
import { readSnapshot } from '~/store/actions/snapshot';
import { readings } from '../any-system';
import { commitElsewhere } from '../device';
import { readText } from './files';

// The app wrote these at format 1. Players have files like them, so they are never regenerated.
const frozen = (name) => readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8');

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

async function importFrozen(name) {
  const parsed = await readText(frozen(name));
  expect(parsed.notes).toEqual([]);
  await commitElsewhere((draft) => stageImport(draft, [parsed], {}, () => 'copy'));
}

/** Every row of the fixture is there and readable, and the characters stand as they were left. */
async function expectWhole(name) {
  const given = JSON.parse(frozen(name));
  const { contents, unreadable } = await readSnapshot();
  expect(unreadable).toEqual([]);
  for (const table of TABLES.filter((name) => name !== 'sources'))
    expect(contents[table], table).toHaveLength(given[table]?.length ?? 0);

  const [psionist, telepath] = contents.characters.toSorted((a, b) => a.name.localeCompare(b.name));
  expect(readings(psionist)).toMatchObject({ drain: 4, strain: 4, threshold: 12 });
  expect(readings(telepath)).toMatchObject({ qp: 12, reserve: 3, fp: 11 });
  expect(psionist.privateNotes).toBe('Knows who opened the gate.');
  expect(contents.journal.find(({ title }) => title === 'Hurl').rolls[0]).toMatchObject({
    natural: 12,
    total: 16,
  });
  expect(contents.journal.filter(({ undone }) => undone)).toMatchObject([{ title: 'Daze' }]);
  return { ...contents, telepath };
}

function expectDevice({ telepath, groups, gestalts, packs, library, settings }) {
  expect(groups).toMatchObject([{ id: telepath.groupId, name: 'Tuesday' }]);
  expect(gestalts[0].members).toMatchObject([
    { characterId: telepath.id, roll: { result: 'success' } },
    { guest: { name: 'Lifter' }, roll: { result: 'success' } },
  ]);
  expect(packs).toMatchObject([{ id: library[0].packId, name: 'House powers' }]);
  expect(settings).toMatchObject([{ theme: 'dark' }]);
}

test('a format 1 export opens whole', async () => {
  await importFrozen('export');
  await expectWhole('export');
});

test('a format 1 backup opens whole', async () => {
  await importFrozen('backup');
  expectDevice(await expectWhole('backup'));
});

async function openFrozen(name) {
  const tables = JSON.parse(frozen(name));
  for (const [table, rows] of Object.entries(tables)) await db.table(table).bulkPut(rows);
  return tables;
}

test('a format 1 database with trimmed steps and a discipline’s origin opens whole, and undoes', async () => {
  await openFrozen('database-trimmed');
  const stored = async () => (await readSnapshot()).contents.characters[0];
  expect((await stored()).sheet.disciplines[0].origin).toMatchObject({ entryId: expect.any(String) });
  expect((await stored()).play.drain).toBe(2);
  await applyUndoStep('undo');
  expect((await stored()).play.drain).toBe(0);
  await applyUndoStep('undo');
  expect((await stored()).sheet.disciplines[0].origin).toBeUndefined();
});

test('a format 1 database opens whole, and its every step can still be undone', async () => {
  const tables = await openFrozen('database');
  expectDevice(await expectWhole('database'));

  for (const _step of tables.steps) expect((await applyUndoStep('undo')).stale).toBeUndefined();
  expect(Object.values((await readSnapshot()).contents).flat()).toEqual([]);
});
