import { effectLines } from '~/components/editors/PowerEffects';
import { nameOf } from '~/rules/character';
import { type Sum, sumOf } from '~/rules/common/rolls/modifiers';
import { dotted, figure, sameName, signed } from '~/rules/common/words';
import {
  type Ability,
  DIFFICULTY_NAMES,
  type Skill,
  type Technique,
  workingLevel,
} from '~/rules/gurps/psi/ability';
import { planAttempt } from '~/rules/gurps/psi/attempt';

import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { powerOf, skillLevel, techniqueLevel } from '~/rules/gurps/sheet/numbers';
import { abilityLine, pointsWords, skillKind } from '~/rules/gurps/sheet/words';
import { GURPS_RULES } from '~/rules/gurps/system';
import type { Figure, RowData } from '../SheetRow';

export const levelFigures = (title: string, caption: string, sum: Sum, topic: string): Figure[] => [
  { title, caption, text: figure(sum.total), sum, base: true, topic },
];

const skillFigures = (sheet: GurpsSheet, skill: Skill): Figure[] =>
  levelFigures(`${nameOf(skill)} skill`, 'Skill', skillLevel(sheet, skill), 'skill-level');

const adjusted = ({ adjustment }: Skill | Technique): string =>
  adjustment === 0 ? '' : ` · adjusted ${signed(adjustment)}`;

/** Its figure is the one that Play would roll against now. The skill's own row has the level that was bought. */
export function abilityRow(character: GurpsCharacter, ability: Ability): RowData {
  const { skill, modifiers } = planAttempt(character, { abilityId: ability.id });
  const { name, rollsAt } = ability;
  const fixed = rollsAt === undefined ? undefined : [{ label: name, value: rollsAt }];
  const bought = skill ? skillLevel(character.sheet, skill).parts : fixed;
  const level = bought && sumOf([...bought, ...modifiers]);
  const rolls = skill
    ? sameName(skill.name, ability.name)
      ? ''
      : ` · rolls ${nameOf(skill)}`
    : fixed
      ? ''
      : ' · no skill roll';
  return {
    id: ability.id,
    name: `${nameOf(ability)} ${workingLevel(ability)}`,
    detail: dotted([
      ability.alwaysOn ? 'Always on' : abilityLine(ability) + rolls,
      ability.damage?.formula,
      ...effectLines(ability, GURPS_RULES.changeOptions, 'level'),
    ]),
    tag: pointsWords(ability.points),
    figures: level ? levelFigures(`${nameOf(skill ?? ability)} skill`, 'Skill', level, 'skill-level') : [],
  };
}

const skillRow = (sheet: GurpsSheet, skill: Skill): RowData => ({
  id: skill.id,
  name: `${nameOf(skill)} skill`,
  detail: `${skillKind(skill)} · ${nameOf(powerOf(sheet, skill))}${adjusted(skill)}`,
  tag: pointsWords(skill.points),
  figures: skillFigures(sheet, skill),
});

const techniqueRow = (sheet: GurpsSheet, technique: Technique): RowData => ({
  id: technique.id,
  name: technique.name,
  detail: `${DIFFICULTY_NAMES[technique.difficulty]} technique, from ${signed(-technique.penalty)}${adjusted(technique)}`,
  tag: pointsWords(technique.points),
  figures: levelFigures(nameOf(technique), 'Level', techniqueLevel(sheet, technique), 'techniques'),
  nested: true,
});

/** Each skill, with its techniques nested under it. */
export const skillRows = (sheet: GurpsSheet): RowData[] =>
  sheet.skills.flatMap((skill) => [
    skillRow(sheet, skill),
    ...sheet.techniques.filter((row) => row.skillId === skill.id).map((row) => techniqueRow(sheet, row)),
  ]);
