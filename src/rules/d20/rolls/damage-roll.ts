import { WEAPON } from '~/rules/common/body/damage';
import { LIMITS } from '~/rules/common/data/limits';
import type { Roller, TypedDice } from '~/rules/common/dice/dice';
import type { Formula } from '~/rules/common/dice/formula';
import { formulaName, repeatFormula, rollFormula } from '~/rules/common/dice/formula';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import { unlessRefused } from '~/rules/common/refusal';
import type { Roll } from '~/rules/common/report';
import type { RollRequest, SideDice } from '~/rules/common/rolls/checks';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { namedModifiers, sumOfSome } from '~/rules/common/rolls/modifiers';
import type { Offer } from '~/rules/common/rolls/offer';
import { countedWith } from '~/rules/common/rolls/situations';
import { changesFor } from '~/rules/d20/body/roll-changes';
import { storable } from '~/rules/d20/play/bounds';
import { rollCheck } from '~/rules/d20/psi/activation-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { whatDiceDo } from '~/rules/d20/sheet/words';
import type { D20Attack } from './attack';
import type { AttackDamage } from './attack-damage';
import { isEnergy, readAttackDamage } from './attack-damage';
import type { Check } from './check-odds';
import { automatic, hitsAc } from './check-odds';

/** `parts` add up to the bonus of `main`. */
export type WeaponDamage = AttackDamage & { parts: Modifier[]; changes: RollChanges };

/** An effect on Strength moves the damage of an attack keyed to it. */
export function weaponDamage(character: D20Character, attack: D20Attack, request: RollRequest): WeaponDamage {
  const { name, ability, ranged } = attack;
  const { main, extra, rider } = readAttackDamage(attack.damage);
  const changes = changesFor(character, {
    kind: 'damage',
    name,
    ranged,
    ability: ability === 'str' ? ability : null,
  });
  const { parts, total } = sumOfSome([
    { label: name, value: main?.bonus ?? 0 },
    ...countedWith(changes, request.situations),
    ...namedModifiers(character, request, 'damage'),
  ]);
  return {
    main: main && { ...main, bonus: total },
    extra: extra.slice(0, LIMITS.changes),
    rider,
    parts,
    changes,
  };
}

const extraKey = (index: number): string => `extra ${index}`;

/** Null where a critical hit adds nothing, or more dice than can be rolled. */
const criticalDice = ({ multiplier, automatic }: D20Attack, main: Formula | null): Formula | null =>
  main && multiplier > 1 && !automatic ? unlessRefused(() => repeatFormula(main, multiplier - 1)) : null;

/** Each box takes just the dice that it names, so a critical hit has a box of its own. */
export function sideDice(attack: D20Attack, { main, extra }: WeaponDamage): SideDice[] {
  const critical = criticalDice(attack, main);
  return [
    ...extra.map((formula, i) => ({
      key: extraKey(i),
      box: `Extra ${formula.words || 'damage'} dice`,
      words: 'Plus',
      formula: formulaName(formula),
    })),
    ...(critical
      ? [
          {
            key: 'confirm',
            box: 'Confirming dice',
            words: `On ${attack.threat < 20 ? `${attack.threat} or more` : 'a 20'}, confirm with`,
            formula: 'd20',
          },
          {
            key: 'critical',
            box: 'Critical dice',
            words: 'A critical hit adds',
            formula: formulaName(critical),
          },
        ]
      : []),
  ];
}

/** A roll whose total is raised to `least`, with a line that says so. */
function atLeast(least: number, roll: Roll): Roll {
  const total = storable(roll.total, least);
  const floor = total > roll.total ? [{ label: `At least ${least}`, value: total - roll.total }] : [];
  return { ...roll, modifiers: [...roll.modifiers, ...floor], total };
}

type Blow = {
  offer: Pick<Offer, 'damage' | 'critical' | 'rider'>;
  /** Those that count if the attack hits. */
  rolls: Roll[];
  /** The critical hit is certain. */
  critical: boolean;
};

/** All the dice that follow an attack roll. They fall even after a miss, which may yet be aimed at someone else. */
export function rollBlow(
  attack: D20Attack,
  { main, extra, rider, parts }: WeaponDamage,
  threat: Check | null,
  dice: TypedDice,
  roller: Roller,
): Blow {
  const words = rider && { rider };
  if (!main) return { offer: { ...words }, rolls: [], critical: false };
  const more = threat && criticalDice(attack, main);
  const second = more && rollCheck('Confirm the critical', threat, roller, { main: dice.confirm });
  const wounds = (
    label: string,
    formula: Formula,
    least: number,
    typed?: number,
    modifiers?: Modifier[],
  ): Roll => {
    const thrown = rollFormula(formula, roller, typed);
    const roll = atLeast(least, { ...thrown, label, modifiers: modifiers ?? thrown.modifiers });
    return { ...roll, outcome: `${roll.total} ${formula.words || 'damage'}` };
  };
  const first = wounds('Damage', main, 1, dice.damage, parts);
  const multiplied = parts.map((part) => ({ ...part, value: part.value * (attack.multiplier - 1) }));
  const added = more && wounds('Critical hit', more, 0, dice.critical, multiplied);
  const extras = extra.map((formula, i) => wounds('Extra damage', formula, 0, dice[extraKey(i)]));

  const damage = {
    amount: first.total,
    type: whatDiceDo(main.words) === 'subdual' ? 'subdual' : 'lethal',
    kind: isEnergy(main.words) ? main.words : WEAPON,
    ...(extras.length > 0 && {
      extra: extra.map(({ words }, i) => ({
        amount: extras[i]?.total ?? 0,
        kind: isEnergy(words) ? words : WEAPON,
      })),
    }),
  };
  if (!second || !added) return { offer: { damage, ...words }, rolls: [first, ...extras], critical: false };

  const amount = storable(first.total + added.total);
  const [confirming] = second.rolls;
  const mayConfirm = automatic(threat, confirming.natural) !== false;
  const outcome = `${added.total} more${second.success ? '' : ' if critical'}, for ${amount} in all`;
  return {
    offer: {
      damage,
      ...words,
      ...(mayConfirm && { critical: { amount, ...hitsAc(threat, confirming.natural) } }),
    },
    rolls: [confirming, first, ...(second.success === false ? [] : [{ ...added, outcome }]), ...extras],
    critical: second.success === true,
  };
}
