import { inForce, lineOf, situationsOf } from '~/rules/common/effects/change-index';
import type { LabelledChange } from '~/rules/common/effects/effects';
import { rangeOfAttack } from '~/rules/common/effects/roll-changes';
import type { Defence } from '~/rules/common/rolls/checks';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import { abilityModifier, modifierOf } from '~/rules/d20/sheet/numbers';
import { affectedSheet } from './affected-sheet';

/** The attack that an AC stands against. Without `ranged`, what depends on melee or range is left out. */
export type Against = {
  touch?: boolean;
  ranged?: boolean;
  flatFooted?: boolean;
  situations?: readonly string[];
};

export const touchAcOf = (sheet: D20Sheet): number => sheet.touchAc ?? 10 + modifierOf(sheet, 'dex');

export const flatFootedAcOf = (sheet: D20Sheet): number =>
  sheet.flatFootedAc ?? sheet.ac - Math.max(0, modifierOf(sheet, 'dex'));

const reaches = ({ which }: LabelledChange, { touch, ranged }: Against): boolean =>
  which === 'melee' || which === 'ranged'
    ? ranged !== undefined && which === rangeOfAttack(ranged)
    : !(touch && which === 'armour');

export function armourClass(character: D20Character, against: Against = {}): Sum {
  const { sheet } = character;
  const { shift, changesTo } = affectedSheet(character);
  const { touch, situations } = against;
  const [helpless] = inForce(changesTo, 'helpless', situations);
  const denial = helpless ?? inForce(changesTo, 'noDex', situations)[0];
  const flatFooted = !!denial || against.flatFooted;

  const dex = modifierOf(sheet, 'dex');
  const moved = shift('dex');
  // Without a Dex bonus, only so much of a change counts as makes a penalty, or takes one away.
  const lastingMove = moved && { ...moved, value: Math.min(0, dex + moved.value) - Math.min(0, dex) };
  return sum(
    touch
      ? { label: sheet.touchAc === undefined ? 'Touch AC, estimated' : 'Touch AC', value: touchAcOf(sheet) }
      : { label: 'AC', value: sheet.ac },
    flatFooted && {
      label: `${denial ? lineOf(denial).label : 'Flat-footed'}: no Dex bonus`,
      value: flatFootedAcOf(sheet) - sheet.ac,
    },
    helpless
      ? { label: `${helpless.label}: Dex 0`, value: abilityModifier(0) - Math.min(0, dex) }
      : flatFooted
        ? lastingMove
        : moved,
    ...inForce(changesTo, 'ac', situations)
      .filter((change) => reaches(change, against) && !(flatFooted && change.which === 'dodge'))
      .map(lineOf),
  );
}

/** What could be tapped to change the AC against this attack. */
export function acSituations(character: D20Character, against: Against = {}): string[] {
  const { changesTo } = affectedSheet(character);
  return situationsOf([
    ...changesTo.every('ac').filter((change) => reaches(change, against)),
    ...changesTo.every('noDex'),
    ...changesTo.every('helpless'),
  ]);
}

/** Touch and flat-footed AC and, while they differ from the full AC, those against melee and ranged attacks. */
export function otherArmourClasses(character: D20Character): Defence[] {
  const { touchAc, flatFootedAc } = character.sheet;
  const full = armourClass(character);
  const estimate = (given?: number): string => (given === undefined ? ', est.' : '');
  return [
    { label: `Touch${estimate(touchAc)}`, sum: armourClass(character, { touch: true }) },
    { label: `Flat-footed${estimate(flatFootedAc)}`, sum: armourClass(character, { flatFooted: true }) },
    ...[
      { label: 'Against melee', sum: armourClass(character, { ranged: false }) },
      { label: 'Against ranged', sum: armourClass(character, { ranged: true }) },
    ].filter(({ sum }) => sum.total !== full.total),
  ];
}
