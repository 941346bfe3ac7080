import { maxBy } from 'es-toolkit';
import { isObject, type JsonObject } from '~/formats/file/json';
import { by, type Change, only } from '~/rules/common/effects/effects';
import { featuresOf } from './features';
import { shortName } from './fields';
import type { GcsFile } from './file';
import { type GcsRow, numberOf, objectOf, textOf } from './row';

/** Amounts of DR by GCS's word for what they stop. The others add to that for `ALL`. */
export type DrByKind = Map<string, number>;

export const ALL = 'all';

/** The torso or, on a body with none, the part that is most often hit. */
const partOf = ({ hitLocations }: GcsFile): JsonObject | undefined =>
  hitLocations.find(({ id }) => id === 'torso') ?? maxBy(hitLocations, ({ slots }) => numberOf(slots) ?? 0);

/** The DR that GCS shows. */
export function drShown(file: GcsFile): DrByKind {
  const { dr } = objectOf(partOf(file)?.calc);
  const kinds = Object.entries(isObject(dr) ? dr : { [ALL]: dr });
  return new Map(kinds.map(([kind, amount]) => [kind.toLowerCase(), Math.floor(numberOf(amount) ?? 0)]));
}

/** What one trait or item gives of it. */
export function drGivenBy(row: GcsRow, file: GcsFile): DrByKind {
  const places = [partOf(file)?.id ?? 'torso', 'all'];
  const given: DrByKind = new Map();
  for (const { location, locations, specialization, amount } of featuresOf(row, 'dr_bonus')) {
    const covered = [locations ?? location ?? []].flat();
    // One that names no place adds to wherever its armour covers.
    if (covered.length > 0 && !covered.some((place) => places.includes(place))) continue;
    if (covered.length === 0 && row.kind !== 'trait' && given.size === 0) continue;
    const kind = textOf(specialization).toLowerCase() || ALL;
    given.set(kind, (given.get(kind) ?? 0) + Math.floor(amount));
  }
  return given;
}

const TYPES: [RegExp, string[]][] = [
  [/^(cr|crush(ing)?)$/, ['cr']],
  [/^cut(ting)?$/, ['cut']],
  [/^imp(aling)?$/, ['imp']],
  [/^(pi|piercing)$/, ['piercing']],
  [/^(burn(ing)?|energy)$/, ['burn']],
  [/^(cor|corrosion)$/, ['cor']],
  [/^tox(ic)?$/, ['tox']],
  [/^(fat|fatigue)$/, ['fat']],
  [/^physical$/, ['cr', 'cut', 'imp', 'piercing']],
];

/** DR against damage types is counted. Against anything else, such as cold, it is offered. */
export function drAgainst(kind: string, amount: number): Change[] {
  if (amount === 0) return [];
  if (kind === ALL) return [by(amount, 'dr')];
  const words = kind.split(/[\s,/&]+/).filter((word) => !/^(and|or|only|damage|attacks?|)$/.test(word));
  const types = words.map((word) => TYPES.find(([name]) => name.test(word))?.[1]);
  return words.length > 0 && types.every((type) => type !== undefined)
    ? [...new Set(types.flat())].map((type) => by(amount, 'dr', type))
    : [only(shortName(`against ${kind}`), by(amount, 'dr'))];
}

const LIMITED = /\blimited(?: defen[cs]e)?\b[ ,:;(]*(?:to )?([^;)\n]*)/i;

/** What a trait's DR is limited to. GCS adds such DR to its total all the same. */
function limitOf({ name, notes, modifiers }: GcsRow): string | undefined {
  const on = modifiers.flatMap((one) => (one.on ? `${one.name}, ${one.notes}` : []));
  const limit = [...on, name, notes]
    .map((text) => LIMITED.exec(text)?.[1])
    .find((text) => text !== undefined);
  if (limit !== undefined) {
    const named = limit.replace(/@[^@]*@|-?\d+%|\b(very common|common|occasional|rare)\b/gi, '');
    return named.replace(/^[\s,:(]+|[\s,.]+$/g, '').toLowerCase() || 'what it is limited to';
  }
  const side = on.map((text) => /^directional\b[ ,:(]*([^;)\n]*)/i.exec(text)?.[1]).find(Boolean);
  if (side) return `attacks from the ${side.replace(/[\s,]+$/, '').toLowerCase()}`;
  return on.map((text) => /^([\w /]+) only,/i.exec(text)?.[1]?.toLowerCase()).find(Boolean);
}

export function drChanges(row: GcsRow, file: GcsFile): Change[] {
  const limit = row.kind === 'trait' ? limitOf(row) : undefined;
  return [...drGivenBy(row, file)].flatMap(([kind, amount]) =>
    drAgainst(kind === ALL ? (limit ?? ALL) : kind, amount),
  );
}
