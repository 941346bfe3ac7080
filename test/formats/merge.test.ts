import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge, UNKNOWN } from '~/formats/merge';

const small = fc.nat(2);
const rows = fc.uniqueArray(fc.record({ id: fc.constantFrom('a', 'b', 'c'), x: small, y: small }), {
  selector: ({ id }) => id,
});
const copy = fc.record({ n: small, inner: fc.record({ m: small }), rows }).map((one) => structuredClone(one));
const never = () => expect.unreachable();

test('an unchanged source changes nothing, and an unchanged copy takes everything', () =>
  fc.assert(
    fc.property(copy, copy, (base, other) => {
      const byId = (one) => ({ ...one, rows: one.rows.toSorted((a, b) => a.id.localeCompare(b.id)) });
      expect(byId(merge(base, other, base))).toEqual(byId(other));
      expect(merge(base, base, other, never)).toEqual(other);
    }),
  ));

test('merging the same source again changes nothing more', () =>
  fc.assert(
    fc.property(copy, copy, copy, (base, mine, theirs) => {
      const once = merge(base, mine, theirs);
      expect(merge(theirs, once, theirs)).toEqual(once);
    }),
  ));

test('with no base, every difference is put to the caller', () => {
  const paths = [];
  merge(UNKNOWN, { a: 1, b: 1, c: { d: 1 } }, { a: 2, b: 1, c: { d: 2 } }, ({ path }) => paths.push(path));
  expect(paths).toEqual([['a'], ['c', 'd']]);
});

test('a power deleted here comes back under an ability that the source has added to it', () => {
  const base = { sheet: { powers: [{ id: 'p' }], abilities: [] } };
  const theirs = { sheet: { ...base.sheet, abilities: [{ id: 'a', powerId: 'p' }] } };
  expect(merge(base, { sheet: { powers: [], abilities: [] } }, theirs)).toEqual(theirs);
});
