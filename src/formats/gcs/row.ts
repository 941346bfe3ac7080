import { maxBy } from 'es-toolkit';
import { isObject, type JsonObject } from '~/formats/file/json';
import { LIMITS } from '~/rules/common/data/limits';

export type Modifier = {
  name: string;
  notes: string;
  on: boolean;
  flat: number;
  percent: number;
  level: number | null;
  features: JsonObject[];
};

/** A trait, skill, spell or container, the same whichever version wrote it. */
export type GcsRow = {
  id: string;
  kind: 'trait' | 'skill' | 'technique' | 'other';
  name: string;
  specialization: string;
  notes: string;
  selfControl: number | null;
  /** The roll on which an Ally, Enemy or the like appears. */
  frequency: number | null;
  tags: string[];
  reference: string;
  /** Also true inside a container that is switched off. */
  disabled: boolean;
  points: number;
  /** The part of its points that is paid: a fifth, for all but the dearest of some alternative abilities. */
  share: number;
  /** A trait's levels, or the level that GCS shows for a skill. */
  level: number | null;
  basePoints: number;
  pointsPerLevel: number;
  /** Its own, out of their folders. */
  modifiers: Modifier[];
  /** The attributes that it adds to. */
  feeds: string[];
  difficulty: string;
  /** What a technique starts from. */
  base: { skill: string; specialization: string; modifier: number } | null;
  containerType: string;
  /** The row as the file has it, for what only weapons, spells and equipment need. */
  raw: JsonObject;
  /** Null for all but containers. */
  children: GcsRow[] | null;
};

export const objects = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

/** Version 2 writes some numbers as text. */
export function numberOf(value: unknown): number | null {
  const number = textOf(value) === '' ? Number.NaN : Number(value);
  return Number.isFinite(number) ? number : null;
}

/** Newer files say `{compare, qualifier}` where older ones give the name itself. */
export const nameOf = (value: unknown): string => textOf(isObject(value) ? value.qualifier : value);

const KINDS_BY_LETTER: Record<string, GcsRow['kind']> = { t: 'trait', s: 'skill', q: 'technique' };

/** Some versions give a skill that cannot be used the lowest number there is. */
export function skillLevel(calc: JsonObject): number | null {
  const level = numberOf(calc.level);
  return level !== null && level > -LIMITS.score ? level : null;
}

function kindOf({ type, id }: JsonObject): GcsRow['kind'] | undefined {
  if (typeof type !== 'string') return KINDS_BY_LETTER[textOf(id).charAt(0).toLowerCase()];
  if (/^(trait|advantage)(_container)?$/.test(type)) return 'trait';
  if (/^skill(_container)?$/.test(type)) return 'skill';
  return type === 'technique' ? type : undefined;
}

type Fill = (value: unknown) => string;

/** Fills each "@Key@" from a row's own replacements, and then from those of the row that it is in. */
function filler(raw: JsonObject, outer: Fill = nameOf): Fill {
  const replacements = new Map(Object.entries(objectOf(raw.replacements)));
  return (value) =>
    outer(nameOf(value).replace(/@([^@]*)@/g, (whole, key) => textOf(replacements.get(key)) || whole));
}

/** Notes can hold scripts. They are never run, but GCS saves what they came to. */
function notesOf(raw: JsonObject): unknown {
  const calc = objectOf(raw.calc);
  const notes =
    calc.resolved_notes ?? calc.resolved_text ?? raw.local_notes ?? raw.notes ?? raw.markdown ?? raw.text;
  return typeof notes === 'string' ? notes.replace(/<br ?\/?>/gi, '\n') : notes;
}

const atAFifth = (row: GcsRow): GcsRow => ({
  ...row,
  share: row.share / 5,
  children: row.children?.map(atAFifth) ?? null,
});

function asAlternatives(rows: GcsRow[]): GcsRow[] {
  const dearest = maxBy(rows, ({ points, disabled }) => (disabled ? -Infinity : points));
  return rows.map((row) => (row === dearest ? row : atAFifth(row)));
}

/** What a trait costs its owner, or would at other `points`. */
export const paidFor = (row: GcsRow, points = row.points): number =>
  row.share === 1 ? Math.round(points) : Math.ceil(Number((points * row.share).toFixed(6)));

function readModifiers(list: unknown, outer: Fill, on = true): Modifier[] {
  return objects(list).flatMap((raw) => {
    const fill = filler(raw, outer);
    const enabled = on && raw.disabled !== true;
    if (raw.children) return readModifiers(raw.children, fill, enabled);
    const cost = textOf(raw.cost_adj ?? raw.cost);
    const isPercent =
      'cost_adj' in raw ? cost.endsWith('%') : (raw.cost_type ?? 'percentage') === 'percentage';
    const multiplies = raw.cost_type === 'multiplier';
    const amount = (multiplies ? 0 : (numberOf(cost.replace('%', '')) ?? 0)) * (numberOf(raw.levels) || 1);
    return {
      name: fill(raw.name),
      notes: fill(notesOf(raw)),
      on: enabled,
      flat: isPercent ? 0 : amount,
      percent: isPercent ? amount : 0,
      level: numberOf(raw.levels) || null,
      features: objects(raw.features),
    };
  });
}

/** `usual` is what a row is taken for when nothing in it says. */
export function readRows(list: unknown, usual: GcsRow['kind'], parentDisabled = false): GcsRow[] {
  return objects(list).map((raw) => {
    const fill = filler(raw);
    const calc = objectOf(raw.calc);
    const kind = kindOf(raw) ?? (usual === 'skill' && raw.default ? 'technique' : usual);
    const disabled = parentDisabled || raw.disabled === true;
    const isContainer =
      'children' in raw ||
      (raw.type ? textOf(raw.type).endsWith('_container') : /^[TSPN].{16}$/.test(textOf(raw.id)));
    const children = isContainer ? readRows(raw.children, usual, disabled) : null;
    const base = objectOf(raw.default);
    const tags = [raw.tags ?? raw.categories].flat();
    const hasLevels = raw.can_level === true || numberOf(raw.points_per_level);
    return {
      id: textOf(raw.id),
      kind,
      name: fill(raw.name ?? raw.description).replace(/\s+/g, ' ') || 'Unnamed',
      specialization: [raw.specialization, raw.optional_specialization].map(fill).filter(Boolean).join(', '),
      notes: [notesOf(raw), raw.userdesc].map(fill).filter(Boolean).join('\n'),
      selfControl: numberOf(raw.cr),
      frequency: numberOf(raw.frequency),
      share: 1,
      tags: tags.map(textOf).filter(Boolean),
      reference: textOf(raw.reference),
      disabled,
      points: (kind === 'trait' ? numberOf(calc.points) : numberOf(raw.points)) ?? 0,
      level:
        kind === 'trait'
          ? numberOf(calc.current_level) || numberOf(raw.levels) || (hasLevels ? 0 : null)
          : skillLevel(calc),
      basePoints: numberOf(raw.base_points) ?? 0,
      pointsPerLevel: numberOf(raw.points_per_level) ?? 0,
      modifiers: readModifiers(raw.modifiers, fill),
      feeds: objects(raw.features).flatMap((feature) =>
        feature.type === 'attribute_bonus' ? textOf(feature.attribute) : [],
      ),
      difficulty: textOf(raw.difficulty).toLowerCase(),
      base:
        textOf(base.type).toLowerCase() === 'skill'
          ? {
              skill: fill(base.name),
              specialization: fill(base.specialization),
              modifier: numberOf(base.modifier) ?? 0,
            }
          : null,
      containerType: textOf(raw.container_type),
      raw,
      children:
        children && raw.container_type === 'alternative_abilities' ? asAlternatives(children) : children,
    };
  });
}

export const leaves = (rows: readonly GcsRow[]): GcsRow[] =>
  rows.flatMap((row) => (row.children ? leaves(row.children) : row));

/** Containers too, each before what it holds. */
export const allRows = (rows: readonly GcsRow[]): GcsRow[] =>
  rows.flatMap((row) => [row, ...allRows(row.children ?? [])]);

export const qualified = (name: string, specialization: string): string =>
  specialization ? `${name} (${specialization})` : name;
