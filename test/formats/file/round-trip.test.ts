import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fileName } from '~/formats/file/file-name';
import { FILE_LIMITS } from '~/formats/file/limits';
import { backupFiles, characterFiles, packFiles, writeFiles } from '~/formats/file/write';
import { Refusal } from '~/rules/common/refusal';
import { contentsOf, TABLES } from '~/schema/contents';
import { ROW_SCHEMAS } from '~/schema/rows';
import { anyDevice } from '../arbitrary';
import { entry, NOW, plan, readFiles, readText, telepath } from '../files';

const always = (...property) => fc.assert(fc.asyncProperty(...property));

test('a backup restored to an empty device gives back every row', () =>
  always(anyDevice, async (device) => {
    const imports = await readFiles(backupFiles(device, [], NOW));
    expect(imports.map((parsed) => parsed.notes)).toEqual([[]]);
    expect(plan(imports).put).toEqual(device);
  }));

test('export with notes and journal, then import, changes only the date of the copy', () =>
  always(anyDevice, async (device) => {
    const characters = device.characters.map((character) => ({ ...character, binnedAt: null }));
    const files = characterFiles(characters, NOW, { privateNotes: true, journal: device.journal });
    const { put } = plan(await readFiles(files));
    expect(put.characters).toEqual(characters.map((one) => ({ ...one, groupId: null, copiedAt: NOW })));
    expect(put.journal).toEqual(device.journal);
  }));

test('a pack comes back whole', () =>
  always(anyDevice, async ({ packs: [pack], library }) => {
    const { put } = plan(await readFiles(packFiles(pack, library, NOW)));
    expect(put).toEqual(contentsOf({ packs: [pack], library }));
  }));

test('private notes stay out of a shared character unless included', async () => {
  const [file] = characterFiles([telepath({ notes: 'Known to all', privateNotes: 'A spy' })], NOW);
  expect(await file.text()).toContain('Known to all');
  expect(await file.text()).not.toContain('A spy');
});

test('a backup of a fight holds nobody from another tablet', async () => {
  const both = [{ id: 'linked:key:0', name: 'Theirs' }, { id: 'mira' }];
  const encounters = [{ id: 'everyone', currentId: 'linked:key:0', fighters: both, tallies: both }];
  const [file] = backupFiles(contentsOf({ encounters }), [], NOW);
  expect(JSON.parse(await file.text()).encounters).toEqual([
    { id: 'everyone', currentId: 'mira', fighters: [both[1]], tallies: [both[1]] },
  ]);
});

const reversed = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

test('a file saved again by another editor imports the same', () =>
  always(anyDevice, async (device) => {
    const text = await backupFiles(device, [], NOW)[0].text();
    const again = JSON.stringify(JSON.parse(text), reversed, '\t');
    expect(await readText(`\uFEFF${again.replaceAll('\n', '\r\n')}\r\n`)).toEqual(await readText(text));
  }));

function places(holder) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...places(holder[key])]);
}

async function expectValidOrRefused(text) {
  const parsed = await readText(text).catch((error) => {
    expect(error).toBeInstanceOf(Refusal);
    expect(error.message).toMatch(/^[^\n]{10,}/);
    expect(error.message).not.toMatch(/\[object|Invalid type/);
  });
  if (!parsed) return;
  const { put } = plan([parsed]);
  for (const table of TABLES) {
    for (const row of put[table]) expect(v.parse(ROW_SCHEMAS[table], row)).toEqual(row);
  }
}

test('a file with a changed or missing value imports validly or is refused with a message', () =>
  always(
    anyDevice,
    fc.array(fc.tuple(fc.nat(), fc.option(fc.jsonValue(), { nil: undefined }))),
    async (device, edits) => {
      const text = await backupFiles(device, [], NOW)[0].text();
      for (const [at, value] of edits) {
        const json = JSON.parse(text);
        const all = places(json);
        const [holder, key] = all[at % all.length];
        holder[key] = value;
        await expectValidOrRefused(JSON.stringify(json));
      }
    },
  ));

test('a file with damaged text imports validly or is refused with a message', () =>
  always(anyDevice, fc.nat(), fc.nat(20), fc.string({ maxLength: 2 }), async (device, place, cut, put) => {
    const text = await backupFiles(device, [], NOW)[0].text();
    const at = place % text.length;
    await expectValidOrRefused(text.slice(0, at) + put + text.slice(at + cut));
    await expectValidOrRefused(text.slice(0, at));
  }));

test('a backup past the limits is written in parts that restore in any order', async () => {
  const limits = { ...FILE_LIMITS, bytes: 20_000, characters: 2, items: 30 };
  const contents = contentsOf({
    characters: ['mira', 'b', 'c'].map((id) => telepath({ id, notes: 'é'.repeat(2_000) })),
    journal: Array.from({ length: 100 }, (_, serial) => entry(serial)),
  });
  const files = writeFiles({ kind: 'backup', title: 'Backup', contents }, NOW, limits);
  expect(files[1].name).toBe('Backup.part-2.mindkeep.json');
  expect(Math.max(...files.map((file) => file.size))).toBeLessThanOrEqual(limits.bytes);

  const imports = (await readFiles(files)).reverse();
  expect(Math.max(...imports.map((part) => part.contents.journal.length))).toBe(30);
  const { put } = plan(
    imports,
    { characters: [telepath()] },
    Object.fromEntries(imports.map((_, i) => [`${i} characters mira`, 'both'])),
  );
  expect(put.characters.map((character) => character.id).sort()).toEqual(['b', 'c', 'new1']);
  expect(put.journal.toSorted((a, b) => a.serial - b.serial)).toEqual(
    contents.journal.map((row) => ({ ...row, characterId: 'new1' })),
  );
});

test('1,000 characters and 100,000 journal entries fit in one file', { timeout: 60_000 }, async () => {
  const contents = contentsOf({
    characters: Array.from({ length: 1_000 }, (_, i) => telepath({ id: `c${i}` })),
    journal: Array.from({ length: 100_000 }, (_, i) => entry(i, `c${i % 1_000}`)),
  });
  const imports = await readFiles(backupFiles(contents, [], NOW));
  expect(imports).toHaveLength(1);
  const { put } = plan(imports);
  expect([put.characters.length, put.journal.length]).toEqual([1_000, 100_000]);
});

test.each([
  ['Mira Voss', 'Mira-Voss.json'],
  ['../../a\\b:c*?"<d>|', 'a-b-c-d.json'],
  ['Zoë 影\u202Eexe', 'Zoë-影-exe.json'],
  [' . ', 'Unnamed.json'],
  ['NUL', 'NUL-1.json'],
  ['x'.repeat(200), `${'x'.repeat(50)}.json`],
])('%s is saved under a safe name', (title, name) => {
  expect(fileName(title, 'json')).toBe(name);
});
