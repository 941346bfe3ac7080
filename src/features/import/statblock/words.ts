import type { Creature } from '~/formats/statblock/creature/creature';
import { FIGURES } from '~/formats/statblock/creature/figures';
import type { Figure } from '~/formats/statblock/fields/figures';
import type { Part } from '~/formats/statblock/parts';
import { nameOf } from '~/rules/common/character';
import { changesLine } from '~/rules/common/effects/effect-words';
import { figure, signed } from '~/rules/common/words';
import { flatFootedAcOf, touchAcOf } from '~/rules/d20/body/armour-class';
import { CHANGE_OPTIONS } from '~/rules/d20/body/change-options';
import { bonusesLine, fullAttacksOf } from '~/rules/d20/rolls/attack';
import type { D20Sheet } from '~/rules/d20/schema';
import { attackLine } from '~/rules/d20/sheet/words';

export const TITLES: Record<Part, string> = {
  name: 'Name',
  hitPoints: 'Hit points',
  initiative: 'Initiative',
  ac: 'Armour class',
  saves: 'Saves',
  scores: 'Scores',
  attacks: 'Attacks',
  skills: 'Skills',
  traits: 'Traits',
  psi: 'Psi',
  gear: 'Gear',
  notes: 'Other text',
};

export function figureWords(key: Figure, { figures, sheet }: Creature): string {
  const value = figures[key];
  if (value !== null)
    return key === 'initiative' || FIGURES[key].part === 'saves' ? signed(value) : figure(value);
  if (key === 'touchAc') return `≈${touchAcOf(sheet)}`;
  return key === 'flatFootedAc' ? `≈${flatFootedAcOf(sheet)}` : '—';
}

type Line = [name: string, words: string];

const oneLine = (name: string, items: string[]): Line[] =>
  items.length > 0 ? [[name, items.join(', ')]] : [];

const attackLines = ({ attacks }: D20Sheet): Line[] => [
  ...attacks.map(
    (attack): Line => [`${attack.name} ${attack.automatic ? '' : bonusesLine(attack)}`, attackLine(attack)],
  ),
  ...fullAttacksOf(attacks)
    .filter((full) => full.attacks.length > 1 || full.attacks.some(({ count }) => count))
    .map(
      (full): Line => [
        'Full attack',
        full.attacks.map(({ name, count }) => (count ? `${name} ×${count}` : name)).join(' and '),
      ],
    ),
];

const traitLines = ({ traits = [] }: D20Sheet): Line[] => [
  ...traits.flatMap(({ name, changes }): Line[] =>
    changes ? [[name, changesLine(changes, CHANGE_OPTIONS)]] : [],
  ),
  ...oneLine(
    'As notes',
    traits.flatMap(({ name, changes }) => (changes ? [] : name)),
  ),
];

const LINES: Partial<Record<Part, (sheet: D20Sheet) => Line[]>> = {
  attacks: attackLines,
  traits: traitLines,
  skills: ({ skills, concentration, classLevel }) =>
    oneLine(
      '',
      [...(classLevel > 0 ? [{ name: 'Concentration', bonus: concentration }] : []), ...skills].map(
        ({ name, bonus }) => `${name} ${signed(bonus)}`,
      ),
    ),
  psi: ({ disciplines, powers, thresholdModifiers }) => [
    ...oneLine(
      'Ranks',
      disciplines.flatMap(({ name, ranks }) => (ranks > 0 ? `${name} ${ranks}` : [])),
    ),
    ...oneLine(
      'Powers',
      powers.map(({ name }) => name),
    ),
    ...oneLine(
      'Threshold',
      thresholdModifiers.map(({ label, value }) => `${label} ${signed(value)}`),
    ),
  ],
  gear: ({ gear, money, experience }) => [
    ...oneLine(
      '',
      gear.map(({ name, quantity }) => (quantity === 1 ? name : `${name} ×${quantity}`)),
    ),
    ...oneLine(
      'Money',
      Object.entries(money ?? {}).flatMap(([coin, amount]) => (amount ? `${amount} ${coin}` : [])),
    ),
    ...oneLine('Experience', experience === undefined ? [] : [`${experience}`]),
  ],
};

/** What was read of a part, other than its figures. */
export function linesRead(part: Part, creature: Creature): Line[] {
  if (part === 'name') return [[nameOf(creature), '']];
  const lines = LINES[part]?.(creature.sheet);
  return lines?.length === 0 && part !== 'psi' ? [['', 'None']] : (lines ?? []);
}
