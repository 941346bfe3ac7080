import { isEqual } from 'es-toolkit';
import { clipped, fieldName, itemName, rowName, trail } from '~/formats/file/field-names';
import { isObject, type JsonObject } from '~/formats/file/json';
import { clockFace } from '~/rules/common/time';
import { figure } from '~/rules/common/words';

type Difference = { where: string; here: string; file: string };

/** Fields that say when or how a copy was made, and nothing about what it holds. */
const BOOKKEEPING = new Set(['format', 'id', 'createdAt', 'updatedAt', 'copiedAt', 'origin', 'setByGcs']);

const ABSENT = '—';
const QUOTE_LEAD = 20;

const hasId = (row: unknown): row is JsonObject & { id: string } =>
  isObject(row) && typeof row.id === 'string';

/** The names of every row inside a value, by id, to show in place of references. */
function namesIn(value: unknown, names = new Map<unknown, string>()): Map<unknown, string> {
  if (typeof value !== 'object' || value === null) return names;
  const name = rowName(value);
  if (name && hasId(value)) names.set(value.id, name);
  for (const inner of Object.values(value)) namesIn(inner, names);
  return names;
}

/** Two long texts, from just before where they part. */
function excerpts(a: string, b: string): [string, string] {
  let start = 0;
  while (a[start] === b[start]) start++;
  const cut = (text: string) => (start > 2 * QUOTE_LEAD ? `…${text.slice(start - QUOTE_LEAD)}` : text);
  return [cut(a), cut(b)];
}

/** What differs between two copies of a character, or of any other row, field by field. */
export function differences(here: unknown, file: unknown): Difference[] {
  const names = namesIn([here, file]);
  const found: Difference[] = [];

  function shown(key: string, value: unknown): string {
    if (value === null || value === undefined || value === '') return ABSENT;
    if (key === 'portrait') return 'a picture';
    if (key === 'binnedAt') return 'in the bin';
    if (key.endsWith('Id')) return names.get(value) ?? 'another';
    if (typeof value === 'number') return key === 'clock' ? clockFace(value) : figure(value);
    if (typeof value === 'string') return clipped(value);
    if (Array.isArray(value)) return clipped(value.map((item) => shown('', item)).join('; ')) || ABSENT;
    if (!isObject(value)) return value ? 'yes' : 'no';
    const parts = Object.entries(value).map(([field, inner]) => `${fieldName(field)} ${shown(field, inner)}`);
    return clipped(parts.join(', '));
  }

  function compareRows(a: { id: string }[], b: { id: string }[], path: string[]): void {
    const [ours, theirs] = [a, b].map((rows) => new Map(rows.map((row) => [row.id, row])));
    for (const [index, [id, row]] of [...new Map([...a, ...b].map((row) => [row.id, row]))].entries()) {
      const referred = Object.values(row).find((value) => names.has(value));
      const where = [...path, names.get(id) ?? names.get(referred) ?? itemName(row, index)];
      const [mine, other] = [ours?.get(id), theirs?.get(id)];
      if (mine && other) compare('', mine, other, where);
      else found.push({ where: trail(where), here: mine ? 'yes' : ABSENT, file: other ? 'yes' : ABSENT });
    }
  }

  function compare(key: string, a: unknown, b: unknown, path: string[]): void {
    if (isEqual(a, b)) return;
    if (isObject(a) && isObject(b)) {
      for (const field of Object.keys({ ...a, ...b })) {
        if (BOOKKEEPING.has(field)) continue;
        compare(field, a[field], b[field], field === 'definition' ? path : [...path, fieldName(field)]);
      }
    } else if (Array.isArray(a) && Array.isArray(b) && a.every(hasId) && b.every(hasId)) {
      compareRows(a, b, path);
    } else {
      const texts = typeof a === 'string' && typeof b === 'string' && !key.endsWith('Id');
      const [mine, other] = texts ? excerpts(a, b) : [a, b];
      found.push({ where: trail(path), here: shown(key, mine), file: shown(key, other) });
    }
  }

  compare('', here, file, []);
  return found;
}
