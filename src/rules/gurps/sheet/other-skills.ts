import { type Modifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { encumbrance } from '~/rules/gurps/body/movement';
import { ATTRIBUTE_NAMES, type Difficulty, type SkillAttribute } from '~/rules/gurps/psi/ability';
import type { GurpsAttack, GurpsSheet, OtherSkill } from '~/rules/gurps/schema';
import { boughtPart } from './numbers';

const WRITTEN_KIND = /\b(st|dx|iq|ht|will|per) ?\/ ?(very hard|vh|easy|e|average|a|hard|h)\b/i;
const WRITTEN_DIFFICULTIES: Record<string, Difficulty> = {
  e: 'easy',
  a: 'average',
  h: 'hard',
  v: 'veryHard',
};
const WRITTEN_LEVEL = /[ -](\d{1,2})$/;

/** What a skill is based on: as its row says, or as its name or notes spell out, such as "DX/A". */
export function basisOf(skill: OtherSkill): { attribute?: SkillAttribute; difficulty?: Difficulty } {
  if (skill.attribute) return skill;
  const [, attribute, difficulty] = WRITTEN_KIND.exec(`${skill.name} ${skill.notes}`.toLowerCase()) ?? [];
  return {
    attribute: attribute as SkillAttribute | undefined,
    difficulty: WRITTEN_DIFFICULTIES[difficulty?.charAt(0) ?? ''],
  };
}

function loadSince(sheet: GurpsSheet, { at, penalty }: NonNullable<OtherSkill['load']>): Modifier {
  const levels = at - encumbrance(sheet).level;
  return { label: levels > 0 ? 'Lighter load' : 'Heavier load', value: levels * penalty };
}

/** Before effects. Null when no level can be told. */
export function otherSkillLevel(sheet: GurpsSheet, skill: OtherSkill): Sum | null {
  if (skill.level !== null)
    return sum(
      { label: skill.name, value: Math.floor(skill.level) },
      skill.load && loadSince(sheet, skill.load),
    );
  const written = skill.attribute ? undefined : WRITTEN_LEVEL.exec(skill.name.trim())?.[1];
  if (written) return sum({ label: 'Skill', value: Number(written) });
  const { attribute, difficulty } = basisOf(skill);
  if (!attribute || !difficulty) return null;
  return sum(
    { label: ATTRIBUTE_NAMES[attribute], value: sheet.attributes[attribute] },
    boughtPart(difficulty, Math.max(0, skill.points)),
  );
}

export const skillOfAttack = (sheet: GurpsSheet, { skillId }: GurpsAttack): OtherSkill | undefined =>
  skillId === null ? undefined : sheet.otherSkills.find((skill) => skill.id === skillId);

/** Before effects. Null for an attack with neither skill nor level. */
export function attackLevel(sheet: GurpsSheet, attack: GurpsAttack): Sum | null {
  const skill = skillOfAttack(sheet, attack);
  const level = skill && otherSkillLevel(sheet, skill);
  return level ?? (attack.level === null ? null : sum({ label: attack.name, value: attack.level }));
}

export function attributeOfAttack(sheet: GurpsSheet, attack: GurpsAttack): SkillAttribute {
  const skill = skillOfAttack(sheet, attack);
  return (skill && basisOf(skill).attribute) ?? 'dx';
}

/** The Parry or Block that a skill level gives. */
export const usualDefence = (level: number): number => 3 + Math.floor(level / 2);
