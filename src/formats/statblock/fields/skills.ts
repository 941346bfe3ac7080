import { keyAbilityOf } from '~/content/usual-skills';
import { cutAt, lastBracket, outerText } from '~/formats/brackets';
import { itemsIn, nameIn, numberIn, plainSigns, type Rows, withDetails } from '~/formats/statblock/text';
import { LIMITS } from '~/rules/common/data/limits';
import type { D20Skill } from '~/rules/d20/schema';
import { keyAbilityIn } from './key-ability';

export type SkillRow = Omit<D20Skill, 'id'>;

/** `asides` are what followed a bonus, such as Survival's "+7 following tracks". */
export type Skills = Rows<SkillRow> & { asides: { skill: SkillRow; words: string }[] };

const LONGEST_SKILL = 1_000;
const SKILL = /^([^\d+]*?[^\d+ :-]) ?:? ?([+-]? ?\d{1,4})\**(?= ?\(|$)/;

/** "Knowledge (arcana, nature)" is two skills. */
function namesIn(text: string): string[] {
  const [skill, subjects = ''] = lastBracket(text);
  const each = /\b(any|and|or)\b/.test(subjects) ? [] : cutAt(subjects, /,/g);
  return (each.length > 1 ? each.map((subject) => `${skill} (${subject})`) : [text]).map(nameIn);
}

/** "Spot +9, Listen 7, Survival +5 (+7 following tracks)". */
export function readSkills(text: string): Skills {
  const skills: Skills = { rows: [], unread: [], asides: [] };
  // A comma is often lost between a bonus and the next skill.
  const items = itemsIn(plainSigns(text)).flatMap((item) => cutAt(item, /(?<=[\d*)]) (?=\p{Lu}\p{Ll})/gu));
  for (const item of items) {
    const [words, [detail, ...others]] = withDetails(item);
    const [found, name = '', bonus = ''] =
      (words.length < LONGEST_SKILL && SKILL.exec(outerText(words))) || [];
    const given = keyAbilityIn(detail);
    const isOdd = others.length > 0 || (detail && given === undefined);
    if (!found || isOdd || Math.abs(numberIn(bonus)) > LIMITS.score) {
      skills.unread.push(item);
      continue;
    }
    const aside = words.slice(found.length).trim();
    for (const one of namesIn(words.slice(0, name.length))) {
      const skill = {
        name: one,
        bonus: numberIn(bonus),
        ability: given === undefined ? keyAbilityOf(one) : given,
      };
      skills.rows.push(skill);
      if (aside) skills.asides.push({ skill, words: aside.replace(/^\(|\)\**$/g, '') });
    }
  }
  return skills;
}
