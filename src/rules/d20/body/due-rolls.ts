import { type Dice, type Roller, throwDice } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import { oddsOf } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import type { DueRoll, RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import { planDueRoll } from '~/rules/common/rolls/checks';
import { sum, sumOf } from '~/rules/common/rolls/modifiers';
import { afterAction } from '~/rules/d20/play/after-action';
import { closeScene, openScene, type Scene, tell } from '~/rules/d20/play/scene';
import { healthOf } from '~/rules/d20/play/status';
import { judged, record } from '~/rules/d20/psi/activation-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { deathSaves, MASSIVE_DAMAGE, planDeathSave, rollDeathSave } from './massive-damage';
import { loseHitPoints } from './wounds';

const PERCENTILE: Dice = { count: 1, sides: 100 };
const STABLE_AT_MOST = 10;

const stableOdds = (level: number): Odds => oddsOf(PERCENTILE, (natural) => natural <= level);

const STABILISE: DueRoll = {
  key: 'stabilise',
  name: 'Stabilise',
  detail: 'Success stops the dying. Anything else costs 1 hit point.',
  dice: PERCENTILE,
  odds: stableOdds(STABLE_AT_MOST),
};

export const dueRolls = (character: D20Character): DueRoll[] => [
  ...deathSaves(character),
  ...(character.play.stabiliseDue && healthOf(character) === 'dying' ? [STABILISE] : []),
];

/** A new round, or a turn in an encounter, brings the dying their roll. */
export function callForRolls(character: D20Character): void {
  character.play.stabiliseDue = healthOf(character) === 'dying';
}

function answer(character: D20Character, key: string): Scene {
  if (!dueRolls(character).some((due) => due.key === key)) refuse('That roll is no longer due.');
  const scene = openScene(character);
  const { play } = scene.character;
  if (key === MASSIVE_DAMAGE.key) play.deathSavesDue = (play.deathSavesDue ?? 1) - 1;
  else play.stabiliseDue = false;
  return scene;
}

export const planDue = (character: D20Character, request: RollRequest): RollPlan =>
  request.key === MASSIVE_DAMAGE.key
    ? planDeathSave(character, request)
    : planDueRoll(STABILISE, sum({ label: 'Chance in 100', value: STABLE_AT_MOST }), request, stableOdds);

export function rollDue(
  character: D20Character,
  request: RollRequest,
  roller: Roller,
): Outcome<D20Character> {
  const scene = answer(character, request.key);
  if (request.key === MASSIVE_DAMAGE.key) return rollDeathSave(scene, request, roller);
  const level = planDue(character, request).sum;
  const thrown = throwDice(PERCENTILE, roller, request.dice?.main);
  const stable = thrown.natural <= level.total;
  const verdict = stable ? 'Stable' : 'Still dying';
  if (stable) scene.character.play.stable = true;
  else {
    loseHitPoints(scene.character, 1);
    tell(scene, 'Lost 1 hit point.', 'damaged');
  }
  afterAction(scene);
  const roll = judged(record(STABILISE.name, thrown, sumOf([])), level.total, stable, verdict);
  return closeScene(scene, 'roll', STABILISE.name, {
    verdict: healthOf(scene.character) === 'dead' ? 'Dead' : verdict,
    tone: roll.tone,
    rolls: [{ ...roll, modifiers: level.parts, rollUnder: true }],
  });
}

export const waveAway = (character: D20Character, key: string): Outcome<D20Character> =>
  closeScene(
    answer(character, key),
    'roll',
    `Skip ${(key === MASSIVE_DAMAGE.key ? MASSIVE_DAMAGE : STABILISE).name}`,
  );
