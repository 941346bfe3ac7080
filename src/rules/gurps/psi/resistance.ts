import type { ChangesTo } from '~/rules/common/effects/effects';
import { type Sum, sum, sumOf } from '~/rules/common/rolls/modifiers';
import { sameName } from '~/rules/common/words';
import { attributeModifiers, bonusesAmong, changesOf, rollModifiers } from '~/rules/gurps/body/effects';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel } from '~/rules/gurps/sheet/numbers';
import { basisOf, otherSkillLevel } from '~/rules/gurps/sheet/other-skills';
import { ATTRIBUTE_NAMES, SKILL_ATTRIBUTES, type SkillAttribute } from './ability';

type Score = { label: string; value: number; attribute?: SkillAttribute };

function scoreNamed({ sheet }: GurpsCharacter, name: string): Score | undefined {
  const attribute = SKILL_ATTRIBUTES.find((key) => sameName(key, name.replace(/^\s*perception\s*$/i, 'per')));
  if (attribute) return { label: ATTRIBUTE_NAMES[attribute], value: sheet.attributes[attribute], attribute };
  const skill = sheet.skills.find((row) => sameName(row.name, name));
  if (skill) return { label: skill.name, value: skillLevel(sheet, skill).total, attribute: skill.attribute };
  const other = sheet.otherSkills.find((row) => sameName(row.name, name));
  const level = other && otherSkillLevel(sheet, other);
  return level ? { label: other.name, value: level.total, attribute: basisOf(other).attribute } : undefined;
}

function resistingWith(target: GurpsCharacter, choice: string, changes: ChangesTo): Sum[] {
  const written = /([-+−–])\s*(\d{1,3})\s*$/.exec(choice);
  const score = scoreNamed(target, choice.slice(0, written?.index));
  if (!score) return [];
  const { label, value, attribute } = score;
  return [
    sum(
      { label, value },
      written && {
        label: 'The ability’s modifier',
        value: Number(written[2]) * (written[1] === '+' ? 1 : -1),
      },
      ...(attribute ? bonusesAmong(attributeModifiers(target, attribute, changes)) : []),
      ...rollModifiers(changes, label),
    ),
  ];
}

/**
 * What a stored target resists a power with, for "Will", "HT − 2", a skill's name or "Will or HT" (the better).
 * Null if they have none of it.
 */
export function resistanceSum(target: GurpsCharacter, resistedBy: string, power: string): Sum | null {
  const changes = changesOf(target);
  const [best] = resistedBy
    .split(/\bor\b|[,/]/i)
    .flatMap((choice) => resistingWith(target, choice, changes))
    .sort((a, b) => b.total - a.total);
  return best ? sumOf([...best.parts, ...changes('resisting', power)]) : null;
}

export const resistanceOf = (target: GurpsCharacter, resistedBy: string, power = ''): number | null =>
  resistanceSum(target, resistedBy, power)?.total ?? null;
