import { expect, test } from 'vitest';
import { fileName } from '~/formats/file/file-name';
import { parsedFrom } from '~/formats/import/recognise';
import { powersCsv } from '~/formats/powers/write-table';
import { FORMAT } from '~/rules/common/character';
import { definePower } from '~/rules/d20/psi/power';
import { sourceOf } from '~/schema/source';
import { asked, Device, plan, readingOf } from '../files';
import { TELEPATHY, trait } from '../gcs/sheets';

const pack = { format: FORMAT, id: 'typed', name: 'Our powers', description: '' };
const power = (id, name, drain = 1) => ({
  kind: 'power',
  format: FORMAT,
  id,
  packId: pack.id,
  definition: definePower({ name, discipline: 'ESP', drain }),
});

async function importing(name, text, here = {}) {
  return plan([parsedFrom(await readingOf(name, text, here))], here);
}

const exported = (entries, here) => importing(fileName(pack.name, 'csv'), powersCsv(entries), here);

test('a pack that was typed in, exported and corrected in a spreadsheet is updated in place', async () => {
  const library = [power('a', 'Peek'), power('b', 'Scry')];
  const here = { packs: [pack], library, sources: [sourceOf('exportedPack', { ...pack, entries: library })] };
  expect((await exported(library, here)).items).toMatchObject([[{ outcome: 'same' }]]);

  const { put } = await exported([power('', 'peek', 4), power('', 'Dowse')], here);
  expect(put.packs).toEqual([]);
  expect(put.library).toMatchObject([power('a', 'peek', 4), { definition: { name: 'Dowse' } }]);
});

test('an entry that was renamed here answers to its new name', async () => {
  const {
    put: { packs, library },
    sources,
  } = await exported([power('', 'Peek')]);
  const renamed = { ...library[0], definition: power('', 'Scry').definition };
  const { put } = await exported([power('', 'Peek'), power('', 'Scry', 4)], {
    packs,
    library: [renamed],
    sources,
  });
  expect(put.library).toMatchObject([
    { id: renamed.id, definition: { drain: 4 } },
    { id: 'new1', definition: { name: 'Peek' } },
  ]);
});

test.each([
  ['Gifts.csv', powersCsv([power('', 'Peek')])],
  ['Gifts.adq', JSON.stringify({ version: 5, rows: [trait('Hush', 5, TELEPATHY)] })],
])('%s goes into the pack of its name, and not into one that used to have it', async (name, text) => {
  const gifts = { ...pack, name: 'Gifts' };
  expect((await importing(name, text, { packs: [gifts] })).put.library[0].packId).toBe(gifts.id);

  const { packs, library } = (await importing(name, text)).put;
  const { items } = await importing(name, text, { packs: [{ ...packs[0], name: 'Old gifts' }], library });
  expect(items).toMatchObject([[{ outcome: 'new', incoming: { name: 'Gifts' } }]]);
});

test.each([
  ['a page', 'Nap\nDreaming 2, Drain 3'],
  ['fewer columns', 'Name,Discipline,Rank,Drain\nNap,Dreaming,2,3'],
])('an update from %s changes only what it states', async (_what, text) => {
  const nap = power('a', 'Nap');
  Object.assign(nap.definition, {
    discipline: 'Dreaming',
    against: 'ac',
    save: 'will',
    range: 30,
    description: 'Zzz',
  });
  const dreaming = {
    ...nap,
    id: 'b',
    kind: 'discipline',
    definition: { name: 'Dreaming', keyAbility: 'wis' },
  };
  const sources = [sourceOf('pack', { ...pack, entries: [nap, dreaming] })];
  const { put } = await importing('Our powers.txt', text, {
    packs: [pack],
    library: [nap, dreaming],
    sources,
  });
  expect(put.library).toEqual([{ ...nap, definition: { ...nap.definition, rank: 2, drain: 3 } }]);
});

test('a GCS library again keeps the house rules typed into its abilities', async () => {
  const file = (points) => JSON.stringify({ version: 5, rows: [trait('Hush', points, TELEPATHY)] });
  const device = new Device();
  await device.import('Gifts.adq', file(5));
  Object.assign(device.library[0].definition, { qpCost: 3, description: 'Ours' });
  await device.import('Gifts.adq', file(7));
  expect(device.library).toMatchObject([
    { definition: { qpCost: 3, description: 'Ours', pointsByLevel: [7] } },
  ]);
});

const list = (peek, scry = 1) =>
  `Name,Discipline,Rank,Drain,Description\nPeek,ESP,1,${peek},Look\nScry,ESP,1,${scry},See`;
const named = (device, name) => device.library.find(({ definition }) => definition.name === name);

test('a list that is pasted again keeps what was edited, renamed or deleted here', async () => {
  const device = new Device();
  await device.import('Ours.csv', list(1));
  Object.assign(named(device, 'Peek').definition, { name: 'Glance', description: 'Mine' });
  device.library = [named(device, 'Glance')];
  expect((await device.import('Ours.csv', list(1))).put.library).toEqual([]);

  expect(asked(await device.import('Ours.csv', list(4)))).toEqual([]);
  expect(device.library).toMatchObject([{ definition: { name: 'Glance', description: 'Mine', drain: 4 } }]);
});

test('a field that both changed is asked about, and so is any difference from a list that was not remembered', async () => {
  const device = new Device();
  await device.import('Ours.csv', list(1));
  named(device, 'Peek').definition.drain = 2;
  expect(asked(await device.import('Ours.csv', list(3)))).toEqual([
    ['entries Peek definition drain', 'skip'],
  ]);
  device.sources = [];
  expect(asked(await device.import('Ours.csv', list(2, 5)))).toEqual([
    ['entries Scry definition drain', 'skip'],
  ]);
});
