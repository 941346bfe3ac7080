import { LIMITS } from '~/rules/common/data/limits';
import type { Dice } from '~/rules/common/dice/dice';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import type { AttackKind } from '~/rules/common/rolls/checks';
import {
  type Modifier,
  modifiersFor,
  type NamedModifier,
  type Sum,
  sum,
  sumOfSome,
} from '~/rules/common/rolls/modifiers';
import { countedWith } from '~/rules/common/rolls/situations';
import { counted } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { changesFor, componentsLacked } from '~/rules/d20/body/roll-changes';
import { storable } from '~/rules/d20/play/bounds';
import { totalStrain } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';
import { abilityPart, disciplineOf } from '~/rules/d20/sheet/numbers';
import type { ActivationRequest } from './activation-request';
import { type Ability, COMPONENTS, type Power } from './power';

/** The farthest that a power reaches, in feet, if it has a range increment. */
export const maxDistance = ({ range }: Pick<Power, 'range'>): number | null =>
  typeof range === 'number' ? 10 * range : null;

const strainPart = (character: D20Character): Modifier => ({
  label: 'Strain',
  quantity: 'strain',
  value: -storable(totalStrain(character)),
});

const keyParts = (character: D20Character, ability: Ability): (Modifier | null)[] => [
  abilityPart(character.sheet, ability),
  affectedSheet(character).shift(ability),
];

function rangePart({ rulings }: D20Character, { range }: Power, distance: number): Modifier | null {
  if (typeof range !== 'number' || distance <= 0) return null;
  const increments = rulings.exactIncrementIsFree
    ? Math.ceil(distance / range) - 1
    : Math.floor(distance / range);
  return { label: counted(increments, 'range increment'), value: -increments };
}

export const attackKindOf = ({ touchAttack = false, range }: Power): AttackKind => ({
  touch: touchAttack,
  ranged: range !== 'touch' && range !== 'personal',
});

export const changesToPower = (character: D20Character, power: Power, against = power.against): RollChanges =>
  changesFor(character, {
    kind: against === 'ac' ? 'psiAttack' : 'psi',
    name: power.name,
    ...attackKindOf(power),
  });

/** What is added to the d20. */
export function rollBonus(
  character: D20Character,
  power: Power,
  {
    distance = 0,
    missing = [],
    against,
    situations,
  }: Pick<ActivationRequest, 'distance' | 'missing' | 'against' | 'situations'> = {},
  named: readonly NamedModifier[] = [],
): Sum {
  const { name, ranks, keyAbility } = disciplineOf(character.sheet, power);
  const lacking = COMPONENTS.filter(
    (component) =>
      power.components[component] && [...missing, ...componentsLacked(character)].includes(component),
  );
  return sum(
    { label: `${name} Ranks`, value: ranks },
    ...(character.rulings.keyAbilityAddsToRolls ? keyParts(character, keyAbility) : []),
    ...countedWith(changesToPower(character, power, against), situations),
    ...modifiersFor('main', named),
    rangePart(character, power, distance),
    ...lacking.map((component) => ({ label: `No ${component} component`, value: -4 })),
    strainPart(character),
  );
}

export function saveDc(character: D20Character, power: Power): Sum | null {
  if (!power.save) return null;
  const { name, ranks, keyAbility } = disciplineOf(character.sheet, power);
  return sum(
    { label: 'Base', value: 10 },
    { label: `Half of ${name} Ranks`, value: Math.floor(ranks / 2) },
    ...keyParts(character, keyAbility),
    character.rulings.strainLowersSaveDc && strainPart(character),
  );
}

export type EffectPlan = { label: string; dice: Dice; bonus: Sum; least: number };

/** Dice that grow with Ranks never number fewer than one step's worth. */
export function effectOf(
  character: D20Character,
  power: Power,
  named: readonly NamedModifier[] = [],
): EffectPlan | null {
  if (!power.effect) return null;
  const { label, count, sides, perRanks, plusRanks, bonus = 0 } = power.effect;
  const { name, ranks } = disciplineOf(character.sheet, power);
  const lowered = character.rulings.strainLowersEffectDice;
  const steps = perRanks ? Math.max(1, Math.floor(ranks / perRanks)) : 1;
  return {
    label,
    dice: { count: Math.min(count * steps, LIMITS.rows), sides },
    bonus: sumOfSome([
      { label: `${name} Ranks`, value: plusRanks ? ranks : 0 },
      { label: power.name, value: bonus },
      ...modifiersFor('effect', named),
      lowered && strainPart(character),
    ]),
    least: lowered ? 1 : 0,
  };
}
