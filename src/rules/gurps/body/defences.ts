import { LIMITS } from '~/rules/common/data/limits';
import type { ChangesTo } from '~/rules/common/effects/effects';
import type { Defence } from '~/rules/common/rolls/checks';
import { add, type Modifier, type Sum, sum, sumOf } from '~/rules/common/rolls/modifiers';
import { isReeling, isVeryTired } from '~/rules/gurps/play/status';
import type { GurpsAttack, GurpsCharacter } from '~/rules/gurps/schema';
import { attackLevel, attributeOfAttack, usualDefence } from '~/rules/gurps/sheet/other-skills';
import { attributeModifiers, bonusesAmong, changesOf, halving, rollModifiers } from './effects';
import { basicDodge, basicMove, encumbrance } from './movement';

const plus = ({ parts }: Sum, ...more: Modifier[]): Sum =>
  sumOf([...parts, ...more.filter(({ value }) => value !== 0)]);

/** Reeling and being very tired each halve Move and Dodge. */
function slowed(character: GurpsCharacter, full: Sum): Sum {
  const reeling = isReeling(character) ? plus(full, halving('Reeling', full.total)) : full;
  return isVeryTired(character) ? plus(reeling, halving('Very tired', reeling.total)) : reeling;
}

const stun = ({ play }: GurpsCharacter): Modifier => ({ label: 'Stunned', value: play.stunned ? -4 : 0 });

export function move(character: GurpsCharacter): Sum {
  const basic = basicMove(character.sheet);
  const { level, name } = encumbrance(character.sheet);
  const laden = Math.max(Math.min(1, basic.total), Math.floor((basic.total * (5 - level)) / 5));
  return slowed(character, plus(basic, { label: `${name} encumbrance`, value: laden - basic.total }));
}

export function dodge(character: GurpsCharacter, changes = changesOf(character)): Sum {
  const { level, name } = encumbrance(character.sheet);
  const full = plus(
    basicDodge(character.sheet),
    { label: `${name} encumbrance`, value: -level },
    ...changes('dodge'),
  );
  return plus(slowed(character, full), stun(character), ...rollModifiers(changes, 'Dodge'));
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
  if (figure === null) return null;
  const { sheet } = character;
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
    ...rollModifiers(changes, GUARDS[guard]),
  );
}

export function damageResistance(character: GurpsCharacter, changes = changesOf(character)): Sum {
  const dr = sum({ label: 'DR', value: character.sheet.dr }, ...changes('dr'));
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
