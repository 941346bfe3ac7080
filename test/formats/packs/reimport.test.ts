import { expect, test } from 'vitest';
import { fileName } from '~/formats/file/file-name';
import { arrivalOf } from '~/formats/import/recognise';
import { powersCsv } from '~/formats/powers/write-table';
import { FORMAT } from '~/rules/common/character';
import { definePower } from '~/rules/d20/power';
import { plan, readingOf } from '../files';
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
  return plan([arrivalOf(await readingOf(name, text, here))], here);
}

const exported = (entries, here) => importing(fileName(pack.name, 'csv'), powersCsv(entries), here);

test('a pack that was typed in, exported and corrected in a spreadsheet is updated in place', async () => {
  const library = [power('a', 'Peek'), power('b', 'Scry')];
  const here = { packs: [pack], library };
  expect((await exported(library, here)).items).toMatchObject([[{ outcome: 'same' }]]);

  const { put } = await exported([power('', 'peek', 4), power('', 'Dowse')], here);
  expect(put.packs).toEqual([pack]);
  expect(put.library).toMatchObject([power('a', 'peek', 4), { definition: { name: 'Dowse' } }]);
});

test('an entry that was renamed here answers to its new name', async () => {
  const { packs, library } = (await exported([power('', 'Peek')])).put;
  const renamed = { ...library[0], definition: power('', 'Scry').definition };
  const { put } = await exported([power('', 'Peek'), power('', 'Scry', 4)], { packs, library: [renamed] });
  expect(put.library).toMatchObject([
    { id: 'new1', definition: { name: 'Peek' } },
    { id: renamed.id, definition: { name: 'Scry', drain: 4 } },
  ]);
});

test.each([
  ['Gifts.csv', powersCsv([power('', 'Peek')])],
  ['Gifts.adq', JSON.stringify({ version: 5, rows: [trait('Hush', 5, TELEPATHY)] })],
])('%s goes into the pack of its name, and not into one that used to have it', async (name, text) => {
  const gifts = { ...pack, name: 'Gifts' };
  expect((await importing(name, text, { packs: [gifts] })).put.packs).toEqual([gifts]);

  const { packs, library } = (await importing(name, text)).put;
  const { items } = await importing(name, text, { packs: [{ ...packs[0], name: 'Old gifts' }], library });
  expect(items).toMatchObject([[{ outcome: 'new', incoming: { name: 'Gifts' } }]]);
});
