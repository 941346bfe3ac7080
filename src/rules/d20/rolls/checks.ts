import { D20, type Roller, throwDice } from '~/rules/common/dice/dice';
import { refuse } from '~/rules/common/refusal';
import type { Outcome, Roll } from '~/rules/common/report';
import type { RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import { afterAction } from '~/rules/d20/play/after-action';
import { closeScene, openScene } from '~/rules/d20/play/scene';
import { incapacity, isDead } from '~/rules/d20/play/status';
import { record, rollCheck, verdictOf } from '~/rules/d20/psi/activation-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { makeAttacks, planAttacks } from './attacking';
import { chances } from './check-odds';
import { checkFor } from './sheet-check';
import { changesTo, initiativeRoll, listRoll, type SheetRoll, sheetRolls } from './sheet-rolls';

const rollByKey = (character: D20Character, key: string): SheetRoll =>
  sheetRolls(character).find((roll) => roll.key === key) ?? refuse('That roll is no longer on the sheet.');

export function planRoll(character: D20Character, request: RollRequest): RollPlan {
  const attacks = planAttacks(character, request);
  if (attacks) return attacks;
  const roll = rollByKey(character, request.key);
  const check = checkFor(character, roll, request);
  const { situational, reminders, warning } = changesTo(character, roll);
  return {
    notes: listRoll(character, roll).detail,
    dice: D20,
    sum: check.bonus,
    rollUnder: false,
    asks: roll.key === 'initiative' ? null : 'DC',
    ...chances(check),
    damage: null,
    situational,
    reminders,
    warning,
    // The unconscious still make saves.
    refusal: roll.save && !isDead(character) ? null : incapacity(character, `roll ${roll.name}`),
  };
}

export function roll(character: D20Character, request: RollRequest, roller: Roller): Outcome<D20Character> {
  const { refusal, attack, swings } = planRoll(character, request);
  if (refusal) refuse(refusal);
  if (attack || swings) return makeAttacks(character, request, roller);
  const made = rollByKey(character, request.key);
  const check = checkFor(character, made, request);
  const { rolls } = rollCheck(made.name, check, roller, request.dice ?? {});
  const scene = openScene(character);
  afterAction(scene);
  return closeScene(scene, 'roll', made.name, {
    tone: rolls[0].tone,
    verdict: verdictOf(check, rolls[0]),
    rolls,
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
