import type { Roller, TypedDice } from '~/rules/common/dice';
import { LIMITS } from '~/rules/common/limits';
import { refuse } from '~/rules/common/refusal';
import type { Outcome, Roll, Tone } from '~/rules/common/report';
import { figure, listed } from '~/rules/common/words';
import { storable } from './bounds';
import { interruptTimer } from './meditation';
import { checkOverload, clearIdleCounts } from './overload';
import { type ActivationPlan, planActivation } from './plan';
import type { ActivationRequest } from './request';
import { rollCheck, rollConcentration, rollEffect } from './rolls';
import { closeScene, openScene, type Scene, tell } from './scene';
import type { D20Character, D20Play } from './schema';
import { SAVE_NAMES } from './words';

type Verdict = 'worked' | 'undecided' | 'failed' | 'disrupted';

const TONES: Record<Verdict, Tone> = {
  worked: 'success',
  undecided: 'plain',
  failed: 'failure',
  disrupted: 'failure',
};

function throwAll(
  plan: ActivationPlan,
  roller: Roller,
  typed: TypedDice,
): { rolls: Roll[]; verdict: Verdict } {
  const focus = plan.concentration ? [rollConcentration(plan.concentration, roller, typed)] : [];
  if (focus[0]?.tone === 'failure') return { rolls: focus, verdict: 'disrupted' };
  const check = plan.check ? rollCheck(plan.power.name, plan.check, roller, typed) : [];
  if (check[0]?.tone === 'failure') return { rolls: [...focus, ...check], verdict: 'failed' };
  const effect = plan.effect ? [rollEffect(plan.effect, roller, typed)] : [];
  return { rolls: [...focus, ...check, ...effect], verdict: plan.odds ? 'worked' : 'undecided' };
}

/** A roll made only to apply a power comes after an activation that worked, so ruling 4 spares nothing. */
const drainOnFailedRoll = ({ power, cost }: ActivationPlan): number =>
  power.rollTo === 'apply' ? cost.drain : cost.drainOnFailure;

function freeId({ maintained }: D20Play): string {
  const taken = new Set(maintained.map(({ id }) => id));
  let n = 1;
  while (taken.has(`held-${n}`)) n++;
  return `held-${n}`;
}

/** Takes the Drain, says what happened and at what cost, and sees whether it was too much. */
function pay(scene: Scene, what: string, drain: number, strain = 0): void {
  const { play } = scene.character;
  play.drain = storable(play.drain + drain);
  const costs = [drain > 0 && `+${drain} Drain`, strain > 0 && `+${strain} Strain`].filter(Boolean);
  tell(scene, costs.length > 0 ? `${what}: ${costs.join(', ')}.` : `${what}.`);
  if (costs.length > 0) checkOverload(scene);
  clearIdleCounts(scene.character);
}

function takeEffect(scene: Scene, plan: ActivationPlan, subject: string): void {
  const { play } = scene.character;
  const { power, cost, saveDc } = plan;
  if (cost.strain > 0) {
    play.maintained.push({
      id: freeId(play),
      powerId: power.id,
      subject,
      strain: cost.strain,
      since: play.clock,
    });
  }
  if (power.save && saveDc) tell(scene, `${SAVE_NAMES[power.save]} save, DC ${figure(saveDc.total)}.`);
  const verb = plan.applying ? 'Applied' : cost.strain > 0 ? 'Maintained' : 'Activated';
  pay(scene, subject ? `${verb} (${subject})` : verb, cost.drain, cost.strain);
}

/** Pays for a power, rolls it and maintains it; or applies one that is granted or already maintained. */
export function activate(
  character: D20Character,
  request: ActivationRequest,
  roller: Roller,
): Outcome<D20Character> {
  const plan = planActivation(character, request);
  if (plan.refusal) refuse(plan.refusal);
  const subject = request.subject?.trim() ?? '';
  if (subject.length > LIMITS.name) refuse(`A subject has at most ${LIMITS.name} characters.`);
  const { rolls, verdict } = throwAll(plan, roller, request.dice ?? {});
  const { name } = plan.power;
  const scene = openScene(character);
  interruptTimer(scene);

  if (plan.attackers.length > 0)
    tell(scene, `Provoked an attack of opportunity from ${listed(plan.attackers)}.`);
  if (verdict === 'disrupted') pay(scene, 'Disrupted', plan.cost.drainOnFailure);
  else if (verdict === 'failed') pay(scene, 'Failed', drainOnFailedRoll(plan));
  else takeEffect(scene, plan, subject);

  if (verdict === 'undecided') {
    const { drain, maintained, subdual, tickCount, subdualCount, passedOut } = character.play;
    scene.character.play.undecided = {
      power: name,
      drainOnFailure: drainOnFailedRoll(plan),
      before: { drain, maintained, subdual, tickCount, subdualCount, passedOut },
    };
  }
  return closeScene(scene, 'power', name, { power: name, tone: TONES[verdict], rolls });
}

/** The player's word on a roll that had no DC. A failure leaves things just as a failed roll would have. */
export function decide(character: D20Character, worked: boolean): Outcome<D20Character> {
  const { power, drainOnFailure, before } =
    character.play.undecided ?? refuse('No roll is waiting to be judged.');
  if (worked) return closeScene(openScene(character), 'power', `${power} worked`, { power, tone: 'success' });
  const scene = openScene({ ...character, play: { ...character.play, ...before } });
  pay(scene, 'Failed', drainOnFailure);
  return closeScene(scene, 'power', `${power} failed`, { power, tone: 'failure' });
}
