import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { rulesOf } from '~/rules/systems';
import { TABLES } from '~/schema/contents';
import { db } from '~/storage/db';
import { commitImport } from '~/store/actions/import';
import { readSnapshot } from '~/store/actions/snapshot';
import { step } from '~/store/actions/undo';
import { useStore } from '~/store/store';
import { readings } from '../any-system';
import { emptyDevice } from '../device';
import { readText } from '../formats/files';

/** How each format's characters stood when the app wrote its files, in the middle of a fight. */
const AS_LEFT = {
  2(named) {
    expect(readings(named('Ada'))).toMatchObject({ drain: 3, strain: 4, hp: 20 });
    expect(named('Ada').play.effects).toHaveLength(1);
    expect(readings(named('Bram'))).toMatchObject({ hp: 4 });
  },
  3(named) {
    const [wren, troll] = [named('Wren'), named('Bridge Troll')];
    expect(readings(named('Sample Psionist'))).toMatchObject({ drain: 2, strain: 4 });
    expect([readings(wren).hp, wren.play.shock]).toEqual([7, 0]);
    expect(rulesOf(wren).planDamage(wren, { amount: 3, type: 'cut' }).after.hp).toBe(7);
    expect(readings(troll)).toMatchObject({ hp: 42 });
    expect(
      rulesOf(troll)
        .rolls(troll)
        .map(({ name }) => name),
    ).toContain('Full attack');
  },
};

/** A step stores undefined for a field that it adds or removes, which JSON leaves out. */
function putBackUndefined({ before, after }) {
  for (const field of Object.keys({ ...before, ...after })) {
    for (const image of [before, after]) if (!(field in image)) image[field] = undefined;
  }
}

beforeEach(emptyDevice);

describe.each(Object.keys(AS_LEFT))('format %s', (format) => {
  // Players have files like these, so they are never regenerated.
  const frozen = (name) =>
    readFileSync(new URL(`../fixtures/format-${format}/${name}.json`, import.meta.url), 'utf8');

  async function opened() {
    const { contents, unreadable } = await readSnapshot();
    expect(unreadable).toEqual([]);
    AS_LEFT[format]((name) => contents.characters.find((character) => character.name === name));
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

  test('an export opens whole', async () => {
    await importFrozen('export');
    const { characters } = await opened();
    for (const { id, sheet } of JSON.parse(frozen('export')).characters)
      expect(characters.find((character) => character.id === id)).toMatchObject({ sheet });
  });

  test('a backup opens whole', async () => {
    await importFrozen('backup');
    await expectEveryValue(JSON.parse(frozen('backup')));
  });

  test('a database opens whole, and its every step can still be redone and undone', async () => {
    const tables = JSON.parse(frozen('database'));
    for (const { changes } of tables.steps)
      changes.filter(({ trimmed }) => trimmed).forEach(putBackUndefined);
    for (const [table, rows] of Object.entries(tables)) await db.table(table).bulkPut(rows);
    await expectEveryValue(tables);
    for (const direction of ['redo', ...tables.steps.map(() => 'undo')]) {
      await step(direction);
      expect(useStore.getState().alert).toBeNull();
    }
    expect(Object.values((await readSnapshot()).contents).flat()).toEqual([]);
  });
});
