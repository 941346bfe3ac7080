import { playable } from '~/rules/common/character';
import { type Roller, THREE_D6 } from '~/rules/common/dice/dice';
import { formulaName } from '~/rules/common/dice/formula';
import { formulaProblem, leadingFormula } from '~/rules/common/dice/parse-formula';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import { checkModifiers, type RollPlan, type RollRequest } from '~/rules/common/rolls/checks';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { add, namedModifiers, sumOf, sumOfSome } from '~/rules/common/rolls/modifiers';
import { countedWith, offeredBy, tapped } from '~/rules/common/rolls/situations';
import { dotted } from '~/rules/common/words';
import { changesFor } from '~/rules/gurps/body/roll-changes';
import { callForRolls } from '~/rules/gurps/play/consequences';
import { resultEvent } from '~/rules/gurps/play/events';
import { hasNoFpLeft, incapacity, isDead, isOutOfAction } from '~/rules/gurps/play/status';
import { tooLowToRoll } from '~/rules/gurps/psi/attempt';
import type { GurpsAttack, GurpsCharacter } from '~/rules/gurps/schema';
import { forcedOdds, successOdds, successRoll, type Tested } from './check-odds';
import { riderOf, rollDamage } from './damage-roll';
import { distancePenalty } from './distance';
import { type SheetRoll, sheetRollOf } from './sheet-rolls';

const isAction = ({ group }: SheetRoll): boolean => group === 'attacks' || group === 'skills';

/** Anyone alive can be asked for an attribute roll, and the stunned can still defend. */
const isAble = (character: GurpsCharacter, roll: SheetRoll): boolean =>
  isAction(roll)
    ? !incapacity(character)
    : roll.group === 'defences'
      ? !isOutOfAction(character)
      : !isDead(character);

const damageChanges = (character: GurpsCharacter, { name, ranged }: GurpsAttack): RollChanges =>
  changesFor(character, { kind: 'damage', names: [name], ranged });

const damageModifiers = (
  character: GurpsCharacter,
  attack: GurpsAttack,
  request: RollRequest,
): Modifier[] => [
  ...countedWith(damageChanges(character, attack), request.situations),
  ...namedModifiers(character, request, 'damage'),
];

export function planRoll(character: GurpsCharacter, request: RollRequest): RollPlan {
  const roll = sheetRollOf(character, request);
  const { name, most = Infinity, attack } = roll;
  const changes = changesFor(character, roll.kind);
  // A self-control roll takes nothing unasked.
  const pinned = roll.group === 'selfControl' ? [] : character.play.pinned;
  const modified = sumOf([
    ...roll.level.parts,
    ...sumOfSome([attack?.ranged && distancePenalty(request.distance ?? 0)]).parts,
    ...tapped(changes.situational, request.situations),
    ...checkModifiers(pinned, request),
  ]);
  const sum =
    modified.total > most
      ? sumOf([...modified.parts, { label: `At most ${most}`, value: most - modified.total }])
      : modified;
  const damage = attack && leadingFormula(attack.damage);
  const dealing = attack && damageChanges(character, attack);
  const added = dealing ? add(damageModifiers(character, attack, request).map(({ value }) => value)) : 0;
  const spent =
    isAction(roll) && hasNoFpLeft(character) && 'With no FP left, acting takes a Will roll first.';
  const isDefence = roll.group === 'defences';
  return {
    // The panel shows the dice already, so the notes are for whatever else the attack says.
    notes: attack
      ? dotted([formulaProblem(attack.damage) && attack.damage, attack.notes])
      : isDefence
        ? ''
        : roll.detail,
    dice: THREE_D6,
    sum,
    rollUnder: true,
    asks: null,
    odds: (isDefence ? forcedOdds : successOdds)(sum.total),
    needs: null,
    damage: damage ? formulaName({ ...damage, bonus: damage.bonus + added }) : null,
    ...(attack && { attack: { ranged: attack.ranged }, hasRange: attack.ranged }),
    situational: offeredBy(changes, damage && dealing),
    reminders: changes.reminders,
    warning: [changes.warning, spent].filter(Boolean).join(' ') || null,
    refusal: !isAble(character, roll)
      ? incapacity(character)
      : isDefence
        ? null
        : tooLowToRoll(name, sum.total),
  };
}

const HITS = {
  criticalSuccess: 'Critical hit',
  success: 'Hit',
  failure: 'Miss',
  criticalFailure: 'Critical miss',
};
const GUARDED: Record<string, string> = { Dodge: 'Dodged', Parry: 'Parried', Block: 'Blocked' };

/** "Dodged", or "Dodge failed". */
export const defenceVerdict = ({ name }: SheetRoll, { success }: Pick<Tested, 'success'>): string =>
  (success && GUARDED[name]) || `${name} failed`;

function verdictOf(roll: SheetRoll, tested: Tested): string {
  if (roll.attack) return HITS[tested.degree];
  return roll.group === 'defences' ? defenceVerdict(roll, tested) : tested.record.outcome;
}

/** Makes a roll from the sheet. An attack that hits rolls its damage too, and offers it to the target. */
export function makeRoll(
  before: GurpsCharacter,
  request: RollRequest,
  roller: Roller,
): Outcome<GurpsCharacter> {
  const plan = planRoll(before, request);
  if (plan.refusal) refuse(plan.refusal);
  const roll = sheetRollOf(before, request);
  const { name, attack } = roll;
  const tested = successRoll(name, plan.sum, roller, request.dice?.main);
  const character = playable(before);
  if (isAction(roll)) callForRolls(character, ['willToAct']);

  const { tone } = tested.record;
  const details = { tone, verdict: verdictOf(roll, tested), rolls: [tested.record] };
  if (!attack) return { character, report: report('roll', name, details) };

  const formula = tested.success ? leadingFormula(attack.damage) : null;
  const dealt =
    formula && rollDamage(formula, damageModifiers(before, attack, request), roller, request.dice?.damage);
  const subject = request.subject?.trim();
  const defence = tested.degree !== 'criticalSuccess';
  const told = tested.success
    ? `${name} hits${subject ? ` ${subject}` : ''}${dealt ? ` for ${dealt.damage.amount} ${dealt.roll.outcome || 'damage'}` : ''}${defence ? ', unless they defend' : ', with no defence'}.`
    : `${name} misses${subject ? ` ${subject}` : ''}.`;
  const offer = {
    from: before.name,
    system: before.system,
    cause: name,
    defence,
    ranged: attack.ranged,
    ...riderOf(attack.damage),
    ...(dealt && { damage: dealt.damage }),
  };
  return {
    character,
    report: report('roll', name, {
      ...details,
      rolls: dealt ? [tested.record, dealt.roll] : [tested.record],
      events: [resultEvent(character, told, tested.success ? 'success' : 'failure')],
      ...(tested.success && { offer }),
    }),
  };
}
