import { STARTER_ABILITIES } from '~/content/starter-abilities';
import { LIMITS } from '~/rules/common/limits';
import { sameName } from '~/rules/common/words';
import {
  type AbilityDefinition,
  type Difficulty,
  defineAbility,
  SKILL_ATTRIBUTES,
  type SkillDefinition,
  type TechniqueDefinition,
  UNIVERSAL_TECHNIQUES,
} from '~/rules/gurps/ability';
import type { GcsRow } from './row';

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

/** GCS does not say what resists an ability or where it stops, so well-known ones get the usual. */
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
