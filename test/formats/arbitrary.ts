import fc from 'fast-check';
import * as v from 'valibot';
import { id } from '~/rules/common/data/fields';
import { contentsOf } from '~/schema/contents';
import { ROW_SCHEMAS } from '~/schema/rows';
import { reconcile } from '../any-system';
import { paused } from './files';

const awkward = fc.constantFrom(
  '',
  '<b>"x"</b>',
  'a\\',
  'a\r\nb',
  '\uFFFD',
  '\uD800',
  '\uFEFF',
  '[{',
  'Zoë 🧠',
);

const requirement = (schema, type) => schema.pipe?.find((step) => step.type === type)?.requirement;

/** Rows are numbered from r0, which is also what references say, so that most of them resolve. */
const numbered = (rows, prefix = 'r') => rows.map((row, i) => (row?.id ? { ...row, id: prefix + i } : row));

function shapeOf(schema) {
  if (schema === id) return fc.constant('r0');
  switch (schema.type) {
    case 'string':
      return requirement(schema, 'regex')
        ? fc.constant('data:image/png;base64,AAAA')
        : fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 5 }));
    case 'number':
      return fc.integer({
        min: requirement(schema, 'min_value') ?? 0,
        max: requirement(schema, 'max_value') ?? 9,
      });
    case 'boolean':
      return fc.boolean();
    case 'literal':
      return fc.constant(schema.literal);
    case 'picklist':
      return fc.constantFrom(...schema.options);
    case 'nullable':
      return fc.option(arbitrary(schema.wrapped));
    case 'optional':
      return arbitrary(schema.wrapped);
    case 'union':
    case 'variant':
      return fc.oneof(...schema.options.map(arbitrary));
    case 'array':
      return fc.array(arbitrary(schema.item), { maxLength: 3 }).map((rows) => numbered(rows));
    case 'record':
      return fc.dictionary(arbitrary(schema.key), arbitrary(schema.value), { noNullPrototype: true });
    case 'object': {
      const fields = Object.entries(schema.entries).map(([key, field]) => [key, arbitrary(field)]);
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    }
    default:
      throw new Error(`No arbitrary for ${schema.type}`);
  }
}

/** Any value that a schema accepts, so that a new field is tested without being listed here. */
const arbitrary = (schema) => shapeOf(schema).filter((value) => v.is(schema, value));

const some = (table, minLength = 0, maxLength = 2) =>
  fc.array(arbitrary(ROW_SCHEMAS[table]), { minLength, maxLength });

/** A whole device, whose rows refer to each other properly. */
export const anyDevice = fc
  .record({
    characters: some('characters', 1, 3),
    journal: some('journal'),
    gestalts: some('gestalts'),
    groups: some('groups', 1),
    encounters: some('encounters'),
    packs: some('packs', 1),
    library: some('library'),
    settings: some('settings', 0, 1),
  })
  .map((rows) =>
    contentsOf({
      ...rows,
      characters: numbered(rows.characters).map((character) =>
        paused(reconcile(character, character).character),
      ),
      journal: rows.journal.map((entry, serial) => ({ ...entry, serial })),
      gestalts: numbered(rows.gestalts),
      groups: numbered(rows.groups),
      encounters: numbered(rows.encounters),
      packs: numbered(rows.packs),
      library: numbered(rows.library),
    }),
  );
