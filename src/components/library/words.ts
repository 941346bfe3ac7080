import { signed } from '~/rules/common/words';
import { ABILITY_NAMES, costLine, powerLine } from '~/rules/d20/words';
import { DIFFICULTY_NAMES } from '~/rules/gurps/ability';
import { skillKind } from '~/rules/gurps/sheet-words';
import type { Item, Kind } from '~/schema/library';

export const KIND_NAMES: Record<Kind, [one: string, many: string]> = {
  power: ['Power', 'Powers'],
  discipline: ['Discipline', 'Disciplines'],
  ability: ['Ability', 'Abilities'],
  skill: ['Skill', 'Skills'],
  technique: ['Technique', 'Techniques'],
};

export const KINDS = Object.keys(KIND_NAMES) as Kind[];

/** The line under an item's name. */
export function itemLine({ kind, definition }: Item): string {
  switch (kind) {
    case 'discipline':
      return `Discipline · ${ABILITY_NAMES[definition.keyAbility]}`;
    case 'power':
      return `${definition.discipline} ${definition.rank} · ${powerLine(definition)}`;
    case 'ability':
      return `${definition.power} ability${definition.resistedBy && ` · resisted by ${definition.resistedBy}`}`;
    case 'skill':
      return `${definition.power} skill · ${skillKind(definition)}`;
    case 'technique':
      return `Technique · ${definition.skill ?? 'any skill'} ${signed(-definition.penalty)} · ${DIFFICULTY_NAMES[definition.difficulty]}`;
  }
}

/** What it costs, in a word or two. */
export function itemCost({ kind, definition }: Item): string {
  if (kind === 'power') return costLine(definition);
  const [first, second] = kind === 'ability' ? definition.pointsByLevel : [];
  return first ? `${first}${second === undefined ? '' : '+'} pts` : '';
}
