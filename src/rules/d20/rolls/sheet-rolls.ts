import { isAtHand } from '~/rules/common/body/gear';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import type { ListedRoll, RollGroup } from '~/rules/common/rolls/checks';
import { type Modifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { countedWith } from '~/rules/common/rolls/situations';
import { signed } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { changesFor } from '~/rules/d20/body/roll-changes';
import { ABILITIES, type Ability, SAVES, type Save } from '~/rules/d20/psi/power';
import type { D20Character } from '~/rules/d20/schema';
import { lacksScore, modifierOf } from '~/rules/d20/sheet/numbers';
import { ABILITY_NAMES, attackLine, SAVE_NAMES } from '~/rules/d20/sheet/words';
import type { D20Attack, FullAttack } from './attack';
import { bonusesLine, offeredFullAttacks, swingsOf } from './attack';

/** One of the sheet's rolls, before effects. */
export type SheetRoll = {
  key: string;
  group: RollGroup;
  name: string;
  bonus: number;
  ability: Ability | null;
  save?: Save;
  attack?: D20Attack;
  /** The key of the due roll that it is. */
  due?: string;
};

const SAVE_ABILITIES: Record<Save, Ability> = { fortitude: 'con', reflex: 'dex', will: 'wis' };

export const saveRoll = ({ sheet }: D20Character, save: Save): SheetRoll => ({
  key: `save:${save}`,
  group: 'saves',
  name: SAVE_NAMES[save],
  bonus: sheet.saves[save],
  ability: SAVE_ABILITIES[save],
  save,
});

export const initiativeRoll = ({ sheet }: D20Character): SheetRoll => ({
  key: 'initiative',
  group: 'other',
  name: 'Initiative',
  bonus: sheet.initiative,
  ability: 'dex',
});

export const concentrationRoll = ({ sheet }: D20Character): SheetRoll => ({
  key: 'concentration',
  group: 'other',
  name: 'Concentration',
  bonus: sheet.concentration,
  ability: 'con',
});

export const attacksAtHand = ({ sheet }: D20Character): D20Attack[] =>
  sheet.attacks.filter((attack) => isAtHand(sheet.gear, attack));

export const attackRoll = (attack: D20Attack, bonus = attack.bonus): SheetRoll => ({
  key: `attack:${attack.id}`,
  group: 'attacks',
  name: attack.name,
  bonus,
  ability: attack.ability,
  attack,
});

export function sheetRolls(character: D20Character): SheetRoll[] {
  const { skills } = character.sheet;
  return [
    ...ABILITIES.map(
      (ability): SheetRoll => ({
        key: `score:${ability}`,
        group: 'scores',
        name: ABILITY_NAMES[ability],
        bonus: modifierOf(character.sheet, ability),
        ability,
      }),
    ),
    ...SAVES.map((save) => saveRoll(character, save)),
    initiativeRoll(character),
    concentrationRoll(character),
    ...attacksAtHand(character).map((attack) => attackRoll(attack)),
    ...skills.map(
      ({ id, name, bonus, ability }): SheetRoll => ({
        key: `skill:${id}`,
        group: 'skills',
        name,
        bonus,
        ability,
      }),
    ),
  ];
}

const KINDS = { scores: 'score', saves: 'save', attacks: 'attack', skills: 'skill' } as const;

export function changesTo(
  character: D20Character,
  { key, group, name, ability, save, due, attack }: SheetRoll,
): RollChanges {
  const kind =
    key === 'concentration' ? 'skill' : group in KINDS ? KINDS[group as keyof typeof KINDS] : 'other';
  return changesFor(character, { kind, name, ability, which: save, due, ranged: attack?.ranged });
}

/** What is added to the d20. Strain has no part in it. */
export const bonusFor = (
  character: D20Character,
  roll: SheetRoll,
  more: Modifier[] = [],
  situations?: readonly string[],
): Sum =>
  sum(
    { label: roll.name, value: roll.bonus },
    ...countedWith(changesTo(character, roll), situations),
    ...more,
  );

function detailOf(character: D20Character, { group, ability, attack }: SheetRoll): string {
  if (attack) return attackLine(attack);
  if (ability && group === 'scores')
    return lacksScore(character.sheet, ability)
      ? 'No score'
      : `Score ${affectedSheet(character).scoreOf(ability)}`;
  return ability && group === 'skills' ? ABILITY_NAMES[ability] : '';
}

export function listRoll(character: D20Character, roll: SheetRoll): ListedRoll {
  const { key, group, name } = roll;
  const number = bonusFor(character, roll).total;
  const { attack } = roll;
  const figure = attack?.automatic
    ? 'hits'
    : attack
      ? bonusesLine(attack, number - attack.bonus)
      : signed(number);
  return { key, group, name, number, figure, detail: detailOf(character, roll) };
}

/** "Claw ×2, Bite". */
const namesIn = ({ attacks }: FullAttack): string =>
  attacks
    .map((attack) =>
      swingsOf(attack).length > 1 ? `${attack.name} ×${swingsOf(attack).length}` : attack.name,
    )
    .join(', ');

export const fullAttackName = (index: number): string =>
  index === 0 ? 'Full attack' : `Full attack ${index + 1}`;

function listAll(character: D20Character): ListedRoll[] {
  const full = offeredFullAttacks(attacksAtHand(character)).map(
    (one, i): ListedRoll => ({
      key: one.key,
      group: 'attacks',
      name: fullAttackName(i),
      number: 0,
      figure: '',
      detail: namesIn(one),
    }),
  );
  const all = sheetRolls(character).map((roll) => listRoll(character, roll));
  return all.toSpliced(
    Math.max(
      0,
      all.findIndex(({ group }) => group === 'attacks'),
    ),
    0,
    ...full,
  );
}

const lists = new WeakMap<object, ListedRoll[]>();

/** The same list for as long as the sheet and the effects stay the same, so that a screen need not draw it again. */
export function rolls(character: D20Character): ListedRoll[] {
  const numbers = affectedSheet(character);
  const list = lists.get(numbers) ?? listAll(character);
  lists.set(numbers, list);
  return list;
}
