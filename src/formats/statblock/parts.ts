import { cutAt, outerText } from '~/formats/brackets';
import type { Block } from './split/blocks';
import type { Field } from './split/fields';
import { itemsIn } from './text';

/** The lists of a block, by the label of the box in which each can be corrected. */
export const LISTS = {
  attack: 'Attacks',
  fullAttack: 'Full attack',
  damage: 'Damage',
  skills: 'Skills',
  qualities: 'Feats and qualities',
  ranks: 'Ranks',
  powers: 'Powers',
  gear: 'Gear',
} as const;
export type List = keyof typeof LISTS;
export type Lists = Record<List, string>;

/** The rows of the preview, each with the fields that it is read from. */
export const PARTS = {
  name: ['name', 'kind', 'challenge'],
  hitPoints: ['hitDice', 'hitPoints', 'level'],
  initiative: ['initiative'],
  ac: ['ac'],
  saves: ['saves'],
  scores: ['scores'],
  attacks: ['attack', 'fullAttack', 'damage'],
  skills: ['skills', 'skillsAndFeats'],
  traits: ['qualities', 'senses', 'feats', 'ability', 'spells'],
  psi: ['classes', 'bonusRanks', 'threshold', 'ranks', 'powers', 'power'],
  gear: ['gear', 'money', 'experience'],
  notes: ['kept', 'again', 'prose', 'loose'],
} as const satisfies Record<string, Field['key'][]>;
export type Part = keyof typeof PARTS;

export const fieldsOf = ({ fields }: Block, ...keys: readonly Field['key'][]): Field[] =>
  fields.filter(({ key }) => keys.includes(key));

export const valuesOf = (block: Block, ...keys: Field['key'][]): string[] =>
  fieldsOf(block, ...keys).flatMap(({ value }) => value || []);

/** Some layouts put skills among the senses, or on one line with the feats. */
export function listsOf(block: Block): Lists {
  const isSkill = (item: string): boolean => /^\D+ ?[+-] ?\d/.test(outerText(item));
  const senses = valuesOf(block, 'senses').flatMap(itemsIn);
  const mixed = valuesOf(block, 'skillsAndFeats').flatMap((value) => cutAt(value, /;/g));
  const skills = [...valuesOf(block, 'skills'), ...mixed.filter(isSkill)].join(', ');
  const lines = (...all: string[][]): string => all.flat().filter(Boolean).join('\n');
  const isListed = (item: string): boolean => skills.includes(item.replace(/ ?[+-].*/, ''));
  const both = fieldsOf(block, 'fullAttack').filter(({ label }) => /^a/i.test(label));
  return {
    attack: lines(
      valuesOf(block, 'attack'),
      both.map(({ value }) => value),
    ),
    fullAttack: lines(fieldsOf(block, 'fullAttack').map(({ value }) => value || '—')),
    damage: lines(valuesOf(block, 'damage')),
    skills: lines(
      [skills],
      senses.filter((item) => isSkill(item) && !isListed(item)),
    ),
    qualities: lines(
      valuesOf(block, 'qualities'),
      [senses.filter((item) => !isSkill(item)).join(', ')],
      valuesOf(block, 'feats'),
      mixed.filter((clause) => !isSkill(clause)),
    ),
    ranks: lines(valuesOf(block, 'ranks')),
    powers: lines(valuesOf(block, 'powers', 'power')),
    gear: lines(valuesOf(block, 'gear', 'money')),
  };
}
