import type { Character } from '~/rules/character';
import { carriedWeight, type Item } from '~/rules/common/body/gear';
import type { Trait } from '~/rules/common/body/traits';
import { changesLine, effectLine } from '~/rules/common/effects/effect-words';
import { type Change, effectAt, type PowerEffect } from '~/rules/common/effects/effects';
import type { Defence, RollGroup } from '~/rules/common/rolls/checks';
import { dotted, figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import type { List, Paper } from './paper';

const GROUPS: [RollGroup[], string][] = [
  [['defences', 'senses'], 'Defences and senses'],
  [['attacks'], 'Attacks'],
  [['skills'], 'Skills'],
];

/** The most of a trait's notes that a list has room for. */
const NOTES_SHOWN = 90;

const clipped = (notes: string): string =>
  notes.length > NOTES_SHOWN ? `${notes.slice(0, NOTES_SHOWN - 1)}…` : notes;

/** The rolls, traits and gear of a rested character, as Play lists them. `figureOf` gives what follows a trait. */
export function listsOf(rested: Character, figureOf = (_traitId: string) => ''): List[] {
  const rules = rulesOf(rested);
  // A full attack and an untrained skill have no figure of their own.
  const rolls = rules.rolls(rested).filter(({ figure }) => figure !== '');
  const { gear } = rested.sheet;
  const names = new Map(gear.map(({ id, name }) => [id, name]));
  const does = (changes: Change[] = []): string => changesLine(changes, rules.changeOptions);
  const itemRow = ({
    id,
    name,
    quantity,
    weight,
    carried,
    stowed,
    containerId = '',
    uses,
    changes,
  }: Item) => ({
    key: id,
    name: quantity === 1 ? name : `${name} ×${quantity}`,
    figure: weight > 0 ? `${weight} lb${quantity > 1 ? ' each' : ''}` : '',
    detail: dotted([
      carried ? stowed && 'stowed' : 'not carried',
      names.has(containerId) && `in ${names.get(containerId)}`,
      uses && `${uses.left} of ${uses.most} uses`,
      does(changes),
    ]),
  });
  const traitRow = ({ id, name, notes, changes }: Trait) => ({
    key: id,
    name,
    figure: figureOf(id),
    detail: does(changes) || clipped(notes),
  });
  return [
    ...GROUPS.map(([groups, title]) => ({
      title,
      rows: rolls.filter((roll) => groups.includes(roll.group)),
    })),
    { title: 'Traits', rows: rules.traits(rested).map(traitRow) },
    { title: `Gear, ${carriedWeight(gear)} lb carried`, rows: gear.map(itemRow) },
  ].filter(({ rows }) => rows.length > 0);
}

/** Defences as a row of figures, with what traits and gear add. */
export const defenceStats = (defences: Defence[]): Paper['stats'][number] =>
  defences.map(({ label, sum }) => [label, figure(sum.total)]);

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
