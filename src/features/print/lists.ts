import type { Character } from '~/rules/character';
import { carriedWeight, type Item } from '~/rules/common/body/gear';
import { effectLine } from '~/rules/common/effects/effect-words';
import { effectAt, type PowerEffect } from '~/rules/common/effects/effects';
import type { RollGroup } from '~/rules/common/rolls/checks';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import type { List } from './paper';

const GROUPS: [RollGroup, string][] = [
  ['defences', 'Defences'],
  ['attacks', 'Attacks'],
  ['skills', 'Skills'],
];

const itemRow = ({ id, name, quantity, weight, carried, uses }: Item): List['rows'][number] => ({
  key: id,
  name: quantity === 1 ? name : `${name} ×${quantity}`,
  figure: weight > 0 ? `${weight} lb${quantity > 1 ? ' each' : ''}` : '',
  detail: dotted([!carried && 'not carried', uses && `${uses.left} of ${uses.most} uses`]),
});

/** The rolls and gear of a rested character, as Play lists them. */
export function listsOf(rested: Character): List[] {
  const rolls = rulesOf(rested).rolls(rested);
  const { gear } = rested.sheet;
  return [
    ...GROUPS.map(([group, title]) => ({ title, rows: rolls.filter((roll) => roll.group === group) })),
    { title: `Gear, ${carriedWeight(gear)} lb carried`, rows: gear.map(itemRow) },
  ].filter(({ rows }) => rows.length > 0);
}

/** "user: Force Ward (+3 AC)", "target: Dazed for 1 round". */
export function effectNotes(
  rested: Character,
  { name, onUser, onTarget }: { name: string; onUser?: PowerEffect; onTarget?: PowerEffect },
  level: number,
): string[] {
  const { changeOptions } = rulesOf(rested);
  const words = (whom: string, effect: PowerEffect | undefined): string[] =>
    effect ? [`${whom}: ${effectLine(effectAt(effect, level, name), changeOptions)}`] : [];
  return [...words('user', onUser), ...words('target', onTarget)];
}
