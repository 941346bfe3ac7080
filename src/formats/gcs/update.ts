import { uniqBy } from 'es-toolkit';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { counterparts, type Row } from './counterparts';

const LISTS = [
  'powers',
  'abilities',
  'skills',
  'techniques',
  'otherTraits',
  'otherSkills',
  'attacks',
  'gear',
] as const;

/**
 * The file's sheet with each row under the id that it has `here`, or had when the file was `last` read, so that
 * the two can be merged row by row. The play state refers to those ids too.
 */
export function withKnownIds(fresh: GurpsSheet, here: GurpsSheet, last: GurpsSheet | undefined): GurpsSheet {
  const ids = new Map(
    LISTS.flatMap((list) => {
      const known = uniqBy<Row, string>([...(last?.[list] ?? []), ...here[list]], ({ id }) => id);
      return [...counterparts(known, fresh[list])].map(([id, old]) => [id, old.id] as const);
    }),
  );
  const renamed = (row: Row): unknown =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [
        key,
        /^id$|Id$/.test(key) ? (ids.get(value) ?? value) : value,
      ]),
    );
  const sheet: GurpsSheet = {
    ...fresh,
    ...Object.fromEntries(LISTS.map((list) => [list, fresh[list].map(renamed)])),
  };

  // A power that has left the file stays for what was added to it here, but without the file's Talent.
  const fromFile = new Set([...(last?.abilities ?? []), ...(last?.skills ?? [])].map(({ id }) => id));
  const needed = new Set(
    [...here.abilities, ...here.skills].flatMap((row) => (fromFile.has(row.id) ? [] : row.powerId)),
  );
  for (const { id } of sheet.powers) needed.delete(id);
  const left = (last?.powers ?? [])
    .filter(({ id }) => needed.has(id))
    .map((power) => ({ ...power, talent: 0 }));
  return { ...sheet, powers: [...sheet.powers, ...left] };
}
