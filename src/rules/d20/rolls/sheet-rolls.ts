import type { ListedRoll, RollGroup } from '~/rules/common/rolls/checks';
import { type Modifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { signed } from '~/rules/common/words';
import { affectedSheet, rollChanges } from '~/rules/d20/body/affected-sheet';
import { ABILITIES, type Ability, SAVES, type Save } from '~/rules/d20/psi/power';
import type { D20Character } from '~/rules/d20/schema';
import { abilityModifier } from '~/rules/d20/sheet/numbers';
import { ABILITY_NAMES, attackLine, SAVE_NAMES } from '~/rules/d20/sheet/words';
import type { D20Attack } from './attack';

/** One of the sheet's rolls, before effects. */
export type SheetRoll = {
  key: string;
  group: RollGroup;
  name: string;
  bonus: number;
  ability: Ability | null;
  save?: Save;
  attack?: D20Attack;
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

export function sheetRolls(character: D20Character): SheetRoll[] {
  const { scores, attacks, skills } = character.sheet;
  return [
    ...ABILITIES.map(
      (ability): SheetRoll => ({
        key: `score:${ability}`,
        group: 'scores',
        name: ABILITY_NAMES[ability],
        bonus: abilityModifier(scores[ability]),
        ability,
      }),
    ),
    ...SAVES.map((save) => saveRoll(character, save)),
    initiativeRoll(character),
    concentrationRoll(character),
    ...attacks.map(
      (attack): SheetRoll => ({ ...attack, key: `attack:${attack.id}`, group: 'attacks', attack }),
    ),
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

/** What is added to the d20. Strain has no part in it. */
export function bonusFor(character: D20Character, roll: SheetRoll, more: Modifier[] = []): Sum {
  const { shift, changesTo } = affectedSheet(character);
  return sum(
    { label: roll.name, value: roll.bonus },
    shift(roll.ability),
    ...(roll.save ? [...changesTo('save', roll.save), ...changesTo('save')] : []),
    ...(roll.attack ? changesTo('attacks') : []),
    ...rollChanges(character, roll.name),
    ...more,
  );
}

function detailOf(character: D20Character, { group, ability, attack }: SheetRoll): string {
  if (attack) return attackLine(attack);
  if (ability && group === 'scores') return `Score ${affectedSheet(character).scoreOf(ability)}`;
  return ability && group === 'skills' ? ABILITY_NAMES[ability] : '';
}

export function listRoll(character: D20Character, roll: SheetRoll): ListedRoll {
  const { key, group, name } = roll;
  const number = bonusFor(character, roll).total;
  return { key, group, name, number, figure: signed(number), detail: detailOf(character, roll) };
}

const lists = new WeakMap<object, ListedRoll[]>();

/** The same list for as long as the sheet and the effects stay the same, so that a screen need not draw it again. */
export function rolls(character: D20Character): ListedRoll[] {
  const numbers = affectedSheet(character);
  const list = lists.get(numbers) ?? sheetRolls(character).map((roll) => listRoll(character, roll));
  lists.set(numbers, list);
  return list;
}
