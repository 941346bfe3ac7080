import { compact } from 'es-toolkit';
import { SYSTEM_NAMES } from '~/rules/character';
import { powerEffectLine } from '~/rules/common/effects/effect-words';
import { signed } from '~/rules/common/words';
import { ABILITY_NAMES, costLine, effectLine, powerLine } from '~/rules/d20/sheet/words';
import { D20_RULES } from '~/rules/d20/system';
import { DIFFICULTY_NAMES } from '~/rules/gurps/psi/ability';
import { skillKind } from '~/rules/gurps/sheet/words';
import { GURPS_RULES } from '~/rules/gurps/system';
import type { Item, Kind } from '~/schema/library';

export const KIND_NAMES: Record<Kind, [one: string, many: string]> = {
  power: ['Power', 'Powers'],
  discipline: ['Discipline', 'Disciplines'],
  ability: ['Ability', 'Abilities'],
  skill: ['Skill', 'Skills'],
  technique: ['Technique', 'Techniques'],
  foe: ['Foe', 'Foes'],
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
    case 'foe': {
      const attacks = definition.sheet.attacks.slice(0, 3).map(({ name }) => name);
      return [`${SYSTEM_NAMES[definition.system]} foe`, ...attacks].join(' · ');
    }
    case 'technique':
      return `Technique · ${definition.skill ?? 'any skill'} ${signed(-definition.penalty)} · ${DIFFICULTY_NAMES[definition.difficulty]}`;
  }
}

const EFFECT_TERMS = {
  power: { options: D20_RULES.changeOptions, level: 'Rank' },
  ability: { options: GURPS_RULES.changeOptions, level: 'level' },
};

/** What a power or an ability does, a line each. */
export function itemFacts({ kind, definition }: Item): string[] {
  if (kind !== 'power' && kind !== 'ability') return [];
  const { options, level } = EFFECT_TERMS[kind];
  const { onUser, onTarget } = definition;
  const damage = kind === 'ability' && definition.damage;
  return compact([
    kind === 'power' && definition.effect && `Dice: ${effectLine(definition.effect)}`,
    kind === 'ability' && definition.alwaysOn && 'Always on',
    damage && `Damage: ${damage.formula}${damage.perLevel ? ' per level' : ''}`,
    onUser && `On its user: ${powerEffectLine(onUser, options, level) || definition.name}`,
    onTarget && `On its target: ${powerEffectLine(onTarget, options, level) || definition.name}`,
  ]);
}

/** What it costs, in a word or two. */
export function itemCost({ kind, definition }: Item): string {
  if (kind === 'power') return costLine(definition);
  const [first, second] = kind === 'ability' ? definition.pointsByLevel : [];
  return first ? `${first}${second === undefined ? '' : '+'} points` : '';
}
