import { sameName } from '~/rules/common/words';
import { SKILL_ATTRIBUTES } from './ability';
import type { GurpsCharacter } from './schema';
import { skillLevel } from './sheet';

function scoreNamed({ sheet }: GurpsCharacter, name: string): number | undefined {
  const attribute = SKILL_ATTRIBUTES.find((key) => sameName(key, name.replace(/^\s*perception\s*$/i, 'per')));
  if (attribute) return sheet.attributes[attribute];
  const skill = sheet.skills.find((row) => sameName(row.name, name));
  if (skill) return skillLevel(sheet, skill).total;
  return sheet.otherSkills.find((row) => sameName(row.name, name))?.level ?? undefined;
}

/** What a stored target resists with, for "Will", "HT − 2", a skill's name or "Will or HT" (the better). Null if they have none of it. */
export function resistanceOf(target: GurpsCharacter, resistedBy: string): number | null {
  const levels = resistedBy.split(/\bor\b|[,/]/i).flatMap((choice) => {
    const modifier = /([-+−–])\s*(\d{1,3})\s*$/.exec(choice);
    const score = scoreNamed(target, choice.slice(0, modifier?.index));
    const change = modifier ? Number(modifier[2]) * (modifier[1] === '+' ? 1 : -1) : 0;
    return score === undefined ? [] : [Math.floor(score) + change];
  });
  return levels.length > 0 ? Math.max(...levels) : null;
}
