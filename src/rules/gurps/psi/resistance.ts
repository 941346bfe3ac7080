import type { Modifier } from '~/rules/common/rolls/modifiers';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import { countedWith } from '~/rules/common/rolls/situations';
import { sameName } from '~/rules/common/words';
import { changesFor } from '~/rules/gurps/body/roll-changes';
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

export type Resistance = Sum & { situational: Modifier[] };

function resistingWith(
  target: GurpsCharacter,
  choice: string,
  power: string,
  situations?: readonly string[],
): Resistance[] {
  const written = /([-+−–])\s*(\d{1,3})\s*$/.exec(choice);
  const score = scoreNamed(target, choice.slice(0, written?.index));
  if (!score) return [];
  const { label, value, attribute } = score;
  const changes = changesFor(target, { kind: 'resistance', attribute, which: power, names: [label] });
  const level = sum(
    { label, value },
    written && { label: 'The ability’s modifier', value: Number(written[2]) * (written[1] === '+' ? 1 : -1) },
    ...countedWith(changes, situations),
  );
  return [{ ...level, situational: changes.situational }];
}

/**
 * What a stored target resists a power with, for "Will", "HT − 2", a skill's name or "Will or HT" (the better).
 * Null if they have none of it.
 */
export function resistanceSum(
  target: GurpsCharacter,
  resistedBy: string,
  power: string,
  situations?: readonly string[],
): Resistance | null {
  const all = resistedBy
    .split(/\bor\b|[,/]/i)
    .flatMap((choice) => resistingWith(target, choice, power, situations));
  return all.sort((a, b) => b.total - a.total)[0] ?? null;
}

export const resistanceOf = (target: GurpsCharacter, resistedBy: string, power = ''): number | null =>
  resistanceSum(target, resistedBy, power)?.total ?? null;
