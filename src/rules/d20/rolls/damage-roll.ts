import { nameOf } from '~/rules/common/character';
import type { Roller } from '~/rules/common/dice/dice';
import { type Formula, repeatFormula, rollFormula } from '~/rules/common/dice/formula';
import { parseFormula } from '~/rules/common/dice/parse-formula';
import type { Roll } from '~/rules/common/report';
import type { RollRequest } from '~/rules/common/rolls/checks';
import { type Modifier, namedModifiers, sumOf, sumOfSome } from '~/rules/common/rolls/modifiers';
import type { Offer } from '~/rules/common/rolls/offer';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { storable } from '~/rules/d20/play/bounds';
import { rollCheck } from '~/rules/d20/psi/activation-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { whatDiceDo } from '~/rules/d20/sheet/words';
import type { D20Attack } from './attack';
import { type Check, hitsAc } from './check-odds';

type WeaponDamage = { formula: Formula; parts: Modifier[] };

/** Null for an attack that does none. An effect on Strength moves the damage of an attack keyed to it. */
export function weaponDamage(
  character: D20Character,
  attack: D20Attack,
  request: RollRequest,
): WeaponDamage | null {
  if (!attack.damage.trim()) return null;
  const written = parseFormula(attack.damage);
  const { parts, total } = sumOfSome([
    { label: attack.name, value: written.bonus },
    attack.ability === 'str' && affectedSheet(character).shift('str'),
    ...namedModifiers(character, request, 'damage'),
  ]);
  return { formula: { ...written, bonus: total }, parts };
}

function rollDamage(
  label: string,
  { formula, parts }: WeaponDamage,
  times: number,
  roller: Roller,
  typed?: number,
): Roll {
  const rolled = rollFormula(repeatFormula(formula, times), roller, typed);
  const modifiers = parts.map((part) => ({ ...part, value: part.value * times }));
  return {
    ...rolled,
    label,
    modifiers,
    outcome: `${Math.max(1, rolled.total)} ${formula.words || 'damage'}`,
  };
}

/** What follows an attack roll that did not miss. `critical` is for a critical hit that is certain. */
export function rollAttackDamage(
  character: D20Character,
  attack: D20Attack,
  check: Check,
  natural: number,
  request: RollRequest,
  roller: Roller,
): { rolls: Roll[]; critical: boolean; offer: Offer } {
  const { dice = {} } = request;
  const offer: Offer = { from: nameOf(character), cause: attack.name, ...hitsAc(check, natural) };
  const damage = weaponDamage(character, attack, request);
  if (!damage) return { rolls: [], critical: false, offer };

  const confirming = namedModifiers(character, request, 'confirm');
  const again = { ...check, bonus: sumOf([...check.bonus.parts, ...confirming]) };
  const threatens = natural >= attack.threat && attack.multiplier > 1;
  const second = threatens ? rollCheck('Confirm the critical', again, roller, { main: dice.confirm }) : null;
  const critical = second?.success === true;
  const first = rollDamage('Damage', damage, critical ? attack.multiplier : 1, roller, dice.damage);
  const type = whatDiceDo(damage.formula.words) === 'subdual' ? 'subdual' : 'lethal';
  offer.damage = { amount: storable(first.total, 1), type };
  const rolls = [...(second?.rolls ?? []), first];
  if (second?.success !== null) return { rolls, critical, offer };

  // With no AC given, each target's own decides whether the critical is confirmed.
  const extra = rollDamage('More if critical', damage, attack.multiplier - 1, roller);
  const amount = storable(first.total + extra.total, 1);
  offer.critical = { amount, ...hitsAc(again, second.rolls[0].natural) };
  return { rolls: [...rolls, { ...extra, outcome: `${amount} in all` }], critical, offer };
}
