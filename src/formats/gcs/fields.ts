import { STARTER_ABILITIES } from '~/content/starter-abilities';
import type { JsonObject } from '~/formats/file/json';
import { LIMITS } from '~/rules/common/data/limits';
import { listed, sameName } from '~/rules/common/words';
import {
  type AbilityDefinition,
  type Difficulty,
  defineAbility,
  SKILL_ATTRIBUTES,
  type SkillDefinition,
  type TechniqueDefinition,
  UNIVERSAL_TECHNIQUES,
} from '~/rules/gurps/psi/ability';
import type { Line } from './lines';
import { type GcsRow, textOf } from './row';

const NAMES_LISTED = 12;

const DIFFICULTIES = new Map<string, Difficulty>([
  ['e', 'easy'],
  ['a', 'average'],
  ['h', 'hard'],
  ['vh', 'veryHard'],
  ['w', 'veryHard'],
]);

/** GCS lets a quirk's name run to a paragraph. */
export const shortName = (name: string): string =>
  name.length > LIMITS.name ? `${name.slice(0, LIMITS.name - 1)}…` : name;

/** As many names as a note has room for. */
export function someOf(rows: { name: string }[]): string {
  const names = rows.slice(0, NAMES_LISTED).map(({ name }) => shortName(name));
  return listed(rows.length > NAMES_LISTED ? [...names, 'others'] : names);
}

/** "Reach 1 · ST 8", from whichever of these fields say something. */
export const figuresLine = (raw: JsonObject, labels: Record<string, string>): string =>
  Object.entries(labels)
    .flatMap(([field, label]) => (/^-?$/.test(textOf(raw[field])) ? [] : `${label} ${textOf(raw[field])}`))
    .join(' · ');

export const descriptionOf = ({ row, parts }: Pick<Line, 'row' | 'parts'>, ...more: string[]): string =>
  [row, ...parts]
    .map(({ notes }) => notes)
    .concat(more)
    .filter(Boolean)
    .join('\n');

/** GCS has no field for a level cap or for what an ability does, so well-known ones get the usual. */
export function usualAbility(name: string, power: string): AbilityDefinition {
  const known = STARTER_ABILITIES.find((starter) => sameName(starter.name, name) && starter.power === power);
  return { ...(known ?? defineAbility({ name: shortName(name), power })), name: shortName(name) };
}

/** A skill on an attribute that Mindkeep lacks goes on IQ, and its adjustment makes up the level. */
export function skillFields(row: GcsRow, name: string): Omit<SkillDefinition, 'power'> {
  const [attribute, difficulty = ''] = row.difficulty.split('/');
  return {
    name: shortName(name),
    attribute: SKILL_ATTRIBUTES.find((known) => known === attribute) ?? 'iq',
    difficulty: DIFFICULTIES.get(difficulty) ?? 'hard',
  };
}

export function techniqueFields(row: GcsRow): Omit<TechniqueDefinition, 'skill'> {
  const [bareName = ''] = row.name.split('(');
  return {
    name: shortName(row.name),
    difficulty: row.difficulty.endsWith('a') ? 'average' : 'hard',
    penalty: Math.max(0, -Math.round(row.base?.modifier ?? 0)),
    universal:
      Object.values(UNIVERSAL_TECHNIQUES).find(({ name }) => sameName(name, bareName))?.universal ?? null,
    description: row.notes,
  };
}
