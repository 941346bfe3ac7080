import { uniq } from 'es-toolkit';
import { DAMAGE_TYPE_NAMES, type DamageType } from '~/rules/common/body/damage-types';
import { isAtHand } from '~/rules/common/body/gear';
import { LIMITS } from '~/rules/common/data/limits';
import { inForce, lineOf } from '~/rules/common/effects/change-index';
import type { ChangesTo, LabelledChange } from '~/rules/common/effects/effects';
import type { Defence } from '~/rules/common/rolls/checks';
import { add, type Modifier, type Sum, sum, sumOf } from '~/rules/common/rolls/modifiers';
import { isReeling, isVeryTired } from '~/rules/gurps/play/status';
import type { GurpsAttack, GurpsCharacter } from '~/rules/gurps/schema';
import { attackLevel, attributeOfAttack, usualDefence } from '~/rules/gurps/sheet/other-skills';
import { attributeModifiers, bonusesAmong, halving } from './attributes';
import { changesOf } from './changes';
import { basicDodge, basicMove, encumbrance } from './movement';
import { changesFor } from './roll-changes';

const plus = ({ parts }: Sum, ...more: Modifier[]): Sum =>
  sumOf([...parts, ...more.filter(({ value }) => value !== 0)]);

/** Reeling and being very tired each halve Move and Dodge, before encumbrance. */
function slowed(character: GurpsCharacter, full: Sum): Sum {
  const reeling = isReeling(character) ? plus(full, halving('Reeling', full.total)) : full;
  return isVeryTired(character) ? plus(reeling, halving('Very tired', reeling.total)) : reeling;
}

const stun = ({ play }: GurpsCharacter): Modifier => ({ label: 'Stunned', value: play.stunned ? -4 : 0 });

export function move(character: GurpsCharacter): Sum {
  const unladen = slowed(character, basicMove(character.sheet));
  const { level, name } = encumbrance(character.sheet);
  const laden = Math.max(Math.min(1, unladen.total), Math.floor((unladen.total * (5 - level)) / 5));
  return plus(unladen, { label: `${name} encumbrance`, value: laden - unladen.total });
}

export function dodge(character: GurpsCharacter, changes = changesOf(character)): Sum {
  const { level, name } = encumbrance(character.sheet);
  return plus(
    slowed(character, plus(basicDodge(character.sheet), ...changes('dodge'))),
    { label: `${name} encumbrance`, value: -level },
    stun(character),
    ...changesFor(character, { kind: 'defence', which: 'dodge', names: ['Dodge'] }, changes).counted,
  );
}

export const GUARDS = { parry: 'Parry', block: 'Block' } as const;
type Guard = keyof typeof GUARDS;

/** An attack's Parry or Block, if it has one. It gains half of what an effect adds to the skill's attribute. */
export function guardWith(
  character: GurpsCharacter,
  attack: GurpsAttack,
  guard: Guard,
  changes: ChangesTo,
): Sum | null {
  const figure = attack[guard];
  const { sheet } = character;
  if (figure === null || !isAtHand(sheet.gear, attack)) return null;
  const skill = attackLevel(sheet, attack)?.total ?? 0;
  const raised = bonusesAmong(attributeModifiers(character, attributeOfAttack(sheet, attack), changes));
  return sum(
    { label: `${GUARDS[guard]} with ${attack.name}`, value: figure },
    {
      label: raised
        .map(({ label }) => label)
        .join(', ')
        .slice(0, LIMITS.name),
      value: usualDefence(skill + add(raised.map(({ value }) => value))) - usualDefence(skill),
    },
    stun(character),
    ...changesFor(character, { kind: 'defence', which: guard, names: [GUARDS[guard]] }, changes).counted,
  );
}

/** Whether a change to DR counts against this type of damage. */
export const stops = ({ which }: LabelledChange, type: string): boolean =>
  which === '' || which === type || (which === 'piercing' && type.startsWith('pi'));

/** What traits, armour and effects add to DR against a type of damage. */
export const armourLayers = (changes: ChangesTo, type: string, situations?: readonly string[]): Modifier[] =>
  inForce(changes, 'dr', situations)
    .filter((change) => stops(change, type))
    .map(lineOf);

export function damageResistance(character: GurpsCharacter, changes = changesOf(character), type = ''): Sum {
  const dr = sum({ label: 'DR', value: character.sheet.dr }, ...armourLayers(changes, type));
  return plus(dr, { label: 'DR stops at 0', value: Math.max(0, -dr.total) });
}

export function defences(character: GurpsCharacter): Defence[] {
  const changes = changesOf(character);
  return [
    { label: 'Dodge', sum: dodge(character, changes) },
    { label: 'DR', sum: damageResistance(character, changes) },
    { label: 'Move', sum: move(character) },
  ];
}

/** DR against each kind of damage for which it differs. */
export function resistancesByType(character: GurpsCharacter): Defence[] {
  const changes = changesOf(character);
  const kinds = uniq(inForce(changes, 'dr').map(({ which }) => which)).filter(Boolean);
  return kinds.map((kind) => ({
    label: `DR against ${(DAMAGE_TYPE_NAMES[kind as DamageType] ?? kind).toLowerCase()}`,
    sum: damageResistance(character, changes, kind),
  }));
}
