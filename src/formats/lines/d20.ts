import { omit } from 'es-toolkit';
import { readAttacks } from '~/formats/statblock/fields/attacks';
import { readSkills } from '~/formats/statblock/fields/skills';
import { itemsIn, numberIn } from '~/formats/statblock/text';
import type { D20Attack } from '~/rules/d20/rolls/attack';
import type { D20Skill } from '~/rules/d20/schema';
import type { Line } from './line';

/** A second bonus in brackets, as in "Survival +5 (+7 following tracks)", is a skill of its own. */
export function readD20Skills(text: string): Line<D20Skill> {
  const { rows, unread, asides } = readSkills(text);
  for (const { skill, words } of asides) {
    const [, bonus, when] = /^([+-]\d{1,3}) (.{1,60})$/.exec(words) ?? [];
    if (bonus) rows.push({ ...skill, name: `${skill.name} (${when})`, bonus: numberIn(bonus) });
    else unread.push(`${skill.name} (${words})`);
  }
  return { rows, unread };
}

/** Attacks joined by "and" make a new full attack, numbered after those of `known`. */
export function readD20Attacks(text: string, known: readonly D20Attack[]): Line<D20Attack> {
  const { rows, unread } = readAttacks(text, 1 + Math.max(0, ...known.flatMap(({ inFull = [] }) => inFull)));
  return { rows: rows.map((row) => omit(row, ['weapon'])), unread: unread.flatMap(itemsIn) };
}
