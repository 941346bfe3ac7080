import { isEqual } from 'es-toolkit';
import { isObject, type JsonObject } from './file/json';

/** Stands for a base that nobody kept. */
export const UNKNOWN = Symbol('unknown');

type Row = JsonObject & { id: string };

/** A field's key, or a row of a list. */
export type Step = string | Row;

/** A field or a row on which two copies differ, and which may have been changed here. */
export type Difference = { path: Step[]; base: unknown; mine: unknown; theirs: unknown };

/** Fields whose parts make sense only together. */
const WHOLE = new Set<Step | undefined>([
  'uses',
  'origin',
  'effect',
  'onUser',
  'onTarget',
  'damage',
  'upkeep',
]);

const isRows = (value: unknown): value is Row[] =>
  Array.isArray(value) && value.every((row) => isObject(row) && typeof row.id === 'string');

const idsOf = (rows: Row[]): string[] => rows.map(({ id }) => id);
const byId = (rows: Row[]): Map<string, Row> => new Map(rows.map((row) => [row.id, row]));

/** The lists of a sheet that each kind of reference points into. */
const REFERENCES = { powerId: ['powers'], disciplineId: ['disciplines'], skillId: ['skills', 'otherSkills'] };

/** A row that one side removed stays while a row of the other side stands on it. */
function withNeededRows(sheet: JsonObject, sides: JsonObject[]): JsonObject {
  const rows = Object.values(sheet).filter(isRows).flat();
  for (const [field, lists] of Object.entries(REFERENCES)) {
    const rowsIn = (holder: JsonObject, list: string): Row[] => (holder[list] as Row[] | undefined) ?? [];
    const lacking = new Set(rows.map((row) => row[field]));
    for (const list of lists) for (const { id } of rowsIn(sheet, list)) lacking.delete(id);
    for (const list of lists) {
      const needed = sides.flatMap((side) => rowsIn(side, list)).filter(({ id }) => lacking.delete(id));
      if (needed.length > 0)
        return withNeededRows({ ...sheet, [list]: [...rowsIn(sheet, list), ...needed] }, sides);
    }
  }
  return sheet;
}

/**
 * Two copies of `base` as one, field by field and row by row. What only `theirs` changed is taken.
 * Any other difference is given to `settle`, which returns the value to keep.
 */
export function merge<T>(
  base: T | typeof UNKNOWN,
  mine: T,
  theirs: T,
  settle: (difference: Difference) => unknown = (difference) => difference.mine,
): T {
  function ofFields(path: Step[], base: unknown, mine: JsonObject, theirs: JsonObject): JsonObject {
    const baseAt = (key: string): unknown => (isObject(base) ? base[key] : UNKNOWN);
    const fields = Object.keys({ ...mine, ...theirs })
      .map((key) => [key, of([...path, key], baseAt(key), mine[key], theirs[key])])
      .filter(([, value]) => value !== undefined);
    const merged = Object.fromEntries(fields);
    return path.at(-1) === 'sheet' ? withNeededRows(merged, [mine, theirs]) : merged;
  }

  function ofRows(path: Step[], base: unknown, mine: Row[], theirs: Row[]): unknown[] {
    const [old, ours, others] = [isRows(base) && byId(base), byId(mine), byId(theirs)];
    const keptOrder = isRows(base) && isEqual(idsOf(base), idsOf(mine));
    return [...byId(keptOrder ? [...theirs, ...mine] : [...mine, ...theirs])].flatMap(([id, row]) => {
      const own = ours.get(id);
      return of([...path, own ?? row], old ? old.get(id) : UNKNOWN, own, others.get(id)) ?? [];
    });
  }

  function of(path: Step[], base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isEqual(mine, theirs)) return mine;
    const isAlike =
      isObject(mine) && isObject(theirs) && mine.kind === theirs.kind && mine.system === theirs.system;
    if (isEqual(base, mine)) return theirs;
    if (isAlike && !WHOLE.has(path.at(-1))) return ofFields(path, base, mine, theirs);
    // An empty list with no base may be one that did not exist yet, which is one difference and not many.
    if (isRows(mine) && isRows(theirs) && (mine.length > 0 || base !== UNKNOWN))
      return ofRows(path, base, mine, theirs);
    return settle({ path, base, mine, theirs });
  }

  return of([], base, mine, theirs) as T;
}
