import { refuse } from '~/rules/common/refusal';
import { type Modifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { counted } from '~/rules/common/words';
import {
  type Ability,
  ATTRIBUTE_NAMES,
  DIFFICULTY_NAMES,
  type Difficulty,
  type PsiPower,
  type Skill,
  type SkillAttribute,
  type Technique,
  UNIVERSAL_TECHNIQUES,
  type Universal,
} from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';

export const TALENT_CAP = 4;

const FIRST_POINT: Record<Difficulty, number> = { easy: 0, average: -1, hard: -2, veryHard: -3 };
const UNTRAINED = -4;

export const abilityById = (sheet: GurpsSheet, id: string): Ability =>
  sheet.abilities.find((ability) => ability.id === id) ?? refuse('That ability is no longer on the sheet.');

export const powerOf = (sheet: GurpsSheet, row: { powerId: string }): PsiPower =>
  sheet.powers.find((power) => power.id === row.powerId) ?? refuse('That power is no longer on the sheet.');

export const skillOf = (sheet: GurpsSheet, row: { skillId: string | null }): Skill | undefined =>
  sheet.skills.find((skill) => skill.id === row.skillId);

/** What Psionic Aptitude and a power's own Talent add to its skills. */
export function talentBonus(sheet: GurpsSheet, power: PsiPower): Sum {
  return sum(
    { label: 'Psionic Aptitude', value: sheet.aptitude },
    { label: `${power.name} Talent`, value: power.talent },
    {
      label: `Talents stop at +${TALENT_CAP}`,
      value: Math.min(0, TALENT_CAP - sheet.aptitude - power.talent),
    },
  );
}

/** How far above or below its attribute a skill's points put it. */
export function relativeLevel(difficulty: Difficulty, points: number): number {
  if (points === 0) return UNTRAINED + FIRST_POINT[difficulty];
  return FIRST_POINT[difficulty] + (points < 4 ? Math.min(points - 1, 1) : 1 + Math.floor(points / 4));
}

export const boughtPart = (difficulty: Difficulty, points: number): Modifier => ({
  label: `${DIFFICULTY_NAMES[difficulty]} skill, ${counted(points, 'point')}`,
  value: relativeLevel(difficulty, points),
});

/** The ability's skill or, for a psi who never learned one, the usual IQ/Hard skill at default. */
export const skillOrDefault = (sheet: GurpsSheet, ability: Ability): Skill =>
  skillOf(sheet, ability) ?? {
    id: 'default',
    powerId: ability.powerId,
    name: `${ability.name} at default`,
    attribute: 'iq',
    difficulty: 'hard',
    points: 0,
    adjustment: 0,
    origin: null,
  };

/** What a use is rolled on. With no skill it needs no roll, unless there is a contest to win. */
export const skillRolled = (sheet: GurpsSheet, ability: Ability): Skill | undefined =>
  ability.resistedBy.trim() && !ability.alwaysOn ? skillOrDefault(sheet, ability) : skillOf(sheet, ability);

/** Extra effort rolls the same skill on another `attribute`. */
export function skillLevel(
  sheet: GurpsSheet,
  skill: Skill,
  attribute: SkillAttribute = skill.attribute,
): Sum {
  return sum(
    { label: ATTRIBUTE_NAMES[attribute], value: sheet.attributes[attribute] },
    boughtPart(skill.difficulty, skill.points),
    ...talentBonus(sheet, powerOf(sheet, skill)).parts,
    { label: 'Adjustment', value: skill.adjustment },
  );
}

/** The levels that a technique's points pay for, whether or not it has room for them. */
export const levelsBought = ({ difficulty, points }: Technique): number =>
  difficulty === 'hard' ? Math.max(0, points - 1) : points;

export function techniqueLevel(
  sheet: GurpsSheet,
  technique: Technique,
  skill = skillOf(sheet, technique) ?? refuse('That skill is no longer on the sheet.'),
): Sum {
  return sum(
    { label: `${skill.name} skill`, value: skillLevel(sheet, skill).total },
    { label: `${technique.name} default`, value: -technique.penalty },
    {
      label: `${counted(technique.points, 'point')} in ${technique.name}`,
      value: Math.min(levelsBought(technique), technique.penalty),
    },
    { label: 'Adjustment', value: technique.adjustment },
  );
}

/** The skill's own row for a universal technique or, where none was bought, that technique at default. */
export function universalTechnique(sheet: GurpsSheet, skill: Skill, universal: Universal): Technique {
  const { skill: _, ...fields } = UNIVERSAL_TECHNIQUES[universal];
  return (
    sheet.techniques.find((row) => row.skillId === skill.id && row.universal === universal) ?? {
      ...fields,
      id: universal,
      skillId: skill.id,
      points: 0,
      adjustment: 0,
      origin: null,
    }
  );
}

/** What can be rolled in place of the skill in a use. Jam is an action of its own. */
export const techniquesFor = (sheet: GurpsSheet, skill: Skill): Technique[] => [
  ...sheet.techniques.filter((row) => row.skillId === skill.id && row.universal === null),
  universalTechnique(sheet, skill, 'hideSignature'),
];
