import { D20, type Roller, throwDice } from '~/rules/common/dice/dice';
import { formulaName } from '~/rules/common/dice/formula';
import { formulaProblem } from '~/rules/common/dice/parse-formula';
import { refuse } from '~/rules/common/refusal';
import type { Outcome, Roll } from '~/rules/common/report';
import { checkModifiers, type RollPlan, type RollRequest } from '~/rules/common/rolls/checks';
import { namedModifiers } from '~/rules/common/rolls/modifiers';
import { EXERTION_WARNING, payForExertion } from '~/rules/d20/body/wounds';
import { afterAction } from '~/rules/d20/play/after-action';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import { healthOf, incapacity, isDead } from '~/rules/d20/play/status';
import { record, rollCheck, verdictOf } from '~/rules/d20/psi/activation-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { interruptTimer } from '~/rules/d20/time/meditation';
import { type Check, chances, plainCheck } from './check-odds';
import { rollAttackDamage, weaponDamage } from './damage-roll';
import { bonusFor, initiativeRoll, listRoll, type SheetRoll, sheetRolls } from './sheet-rolls';

const rollByKey = (character: D20Character, key: string): SheetRoll =>
  sheetRolls(character).find((roll) => roll.key === key) ?? refuse('That roll is no longer on the sheet.');

export function checkFor(character: D20Character, roll: SheetRoll, request: RollRequest): Check {
  const bonus = bonusFor(character, roll, [
    ...checkModifiers(character.play.pinned, request),
    ...(roll.key === 'concentration' ? namedModifiers(character, request, 'concentration') : []),
  ]);
  return plainCheck(roll.attack ? 'ac' : roll.save ? 'save' : 'dc', bonus, request.dc ?? null);
}

const exerts = (character: D20Character, roll: SheetRoll): boolean =>
  !!roll.attack && healthOf(character) === 'disabled';

export function planRoll(character: D20Character, request: RollRequest): RollPlan {
  const roll = rollByKey(character, request.key);
  const check = checkFor(character, roll, request);
  const problem = roll.attack?.damage.trim() ? formulaProblem(roll.attack.damage) : null;
  const damage = roll.attack && !problem ? weaponDamage(character, roll.attack, request) : null;
  // The unconscious still make saves.
  const unable = roll.save && !isDead(character) ? null : incapacity(character, `roll ${roll.name}`);
  return {
    notes: listRoll(character, roll).detail,
    dice: D20,
    sum: check.bonus,
    rollUnder: false,
    asks: roll.attack ? 'Target AC' : roll.key === 'initiative' ? null : 'DC',
    ...chances(check),
    damage: damage && formulaName(damage.formula),
    warning: exerts(character, roll) ? EXERTION_WARNING : null,
    refusal: unable ?? (problem && `The damage of ${roll.name} cannot be read. ${problem}`),
  };
}

export function roll(character: D20Character, request: RollRequest, roller: Roller): Outcome<D20Character> {
  const { refusal } = planRoll(character, request);
  if (refusal) refuse(refusal);
  const made = rollByKey(character, request.key);
  const check = checkFor(character, made, request);
  const { rolls, success } = rollCheck(made.name, check, roller, request.dice ?? {});
  const [main] = rolls;
  const blow =
    made.attack && success !== false
      ? rollAttackDamage(character, made.attack, check, main.natural, request, roller)
      : null;

  const scene = openScene(character);
  const subject = request.subject?.trim();
  if (subject) tell(scene, `Aimed at ${subject}.`);
  if (made.attack) {
    interruptTimer(scene);
    scene.character.play.slept = 0;
  }
  if (exerts(character, made)) payForExertion(scene);
  afterAction(scene);
  return closeScene(scene, 'roll', made.name, {
    tone: main.tone,
    verdict: blow?.critical ? 'Critical hit' : verdictOf(check, main),
    rolls: [...rolls, ...(blow?.rolls ?? [])],
    ...(blow && { offer: blow.offer }),
  });
}

/** Rolled whatever state the character is in, since the dying have turns too. */
export function initiative(
  character: D20Character,
  roller: Roller,
): { score: number; tieBreak: number; roll: Roll } {
  const made = initiativeRoll(character);
  const { bonus } = checkFor(character, made, made);
  const roll = record(made.name, throwDice(D20, roller), bonus);
  return { score: roll.total, tieBreak: bonus.total, roll };
}
