import { omit } from 'es-toolkit';
import { nameOf } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { freeId, without } from '~/rules/common/data/rows';
import type { Roller, TypedDice } from '~/rules/common/dice/dice';
import { withEffect } from '~/rules/common/effects/active-effects';
import type { Tone } from '~/rules/common/events';
import { refuse } from '~/rules/common/refusal';
import type { Outcome, Roll } from '~/rules/common/report';
import type { Offer } from '~/rules/common/rolls/offer';
import { figure, listed } from '~/rules/common/words';
import { payForExertion } from '~/rules/d20/body/wounds';
import { afterAction } from '~/rules/d20/play/after-action';
import { storable } from '~/rules/d20/play/bounds';
import { closeScene, openScene, type Scene, tell } from '~/rules/d20/play/scene';
import { automatic } from '~/rules/d20/rolls/check-odds';
import { type D20Character, ROUND } from '~/rules/d20/schema';
import { disciplineOf } from '~/rules/d20/sheet/numbers';
import { SAVE_NAMES, whatDiceDo } from '~/rules/d20/sheet/words';
import { interruptTimer } from '~/rules/d20/time/meditation';
import { type ActivationPlan, attackersOf, planActivation } from './activation-plan';
import type { ActivationRequest } from './activation-request';
import { rollCheck, rollConcentration, rollEffect, verdictOf } from './activation-rolls';
import { attackKindOf } from './power-numbers';

type Result = 'worked' | 'undecided' | 'failed' | 'disrupted';

const TONES: Record<Result, Tone> = {
  worked: 'success',
  undecided: 'plain',
  failed: 'failure',
  disrupted: 'failure',
};

/** `main` is the power's own roll, `theirs` the opponent's, and `amount` what its effect dice came to. */
type Throws = { rolls: Roll[]; result: Result; main?: Roll; theirs?: Roll; amount?: number };

/** A roll that failed against one target may yet be aimed at another, if its user is left just as a success would leave them. */
const mayBeAimedAgain = (plan: ActivationPlan, main?: Roll): boolean =>
  !!plan.check &&
  !!main &&
  plan.check.against !== 'dc' &&
  automatic(plan.check, main.natural) !== false &&
  plan.cost.strain === 0 &&
  !plan.onUser &&
  drainOnFailedRoll(plan) === plan.cost.drain;

function throwAll(plan: ActivationPlan, roller: Roller, typed: TypedDice): Throws {
  const focus = plan.concentration && rollConcentration(plan.concentration, roller, typed);
  if (focus?.success === false) return { rolls: focus.rolls, result: 'disrupted' };
  const check = plan.check && rollCheck(plan.power.name, plan.check, roller, typed);
  const rolls = [...(focus?.rolls ?? []), ...(check?.rolls ?? [])];
  const [main, theirs] = check?.rolls ?? [];
  const failed = check?.success === false;
  const effect =
    plan.effect && (!failed || mayBeAimedAgain(plan, main)) ? rollEffect(plan.effect, roller, typed) : null;
  if (effect && !failed) rolls.push(effect.roll);
  return {
    rolls,
    main,
    theirs,
    amount: effect?.amount,
    result: failed ? 'failed' : check?.success === null ? 'undecided' : 'worked',
  };
}

/** What a target needs in order to judge the power's roll by their own numbers. */
function rollOffered(
  { sheet }: D20Character,
  { power, check }: ActivationPlan,
  { main, theirs }: Throws,
): Partial<Offer> {
  if (!check || !main || check.against === 'dc') return {};
  const { handicap, dc, opponent } = check;
  const met = check.against === 'ac' ? dc : opponent;
  const judged = met && { judged: met.total - handicap };
  const beats = storable(main.total - (check.tiesSucceed ? 0 : 1) - handicap, -LIMITS.amount);
  if (check.against === 'ac') {
    return {
      ...attackKindOf(power),
      ...judged,
      ...(automatic(check, main.natural) === null && { hitsAc: beats }),
    };
  }
  const { name: discipline, keyAbility } = disciplineOf(sheet, power);
  return { ...judged, opposed: { beats, discipline, keyAbility, ...(theirs && { theirs: theirs.natural }) } };
}

/** Null if there is nothing that could land on anyone, and nothing that a target could oppose. */
function offerOf(character: D20Character, plan: ActivationPlan, throws: Throws): Offer | null {
  const { power, saveDc, onTarget, effect, check } = plan;
  const { amount = 0 } = throws;
  const type = effect && whatDiceDo(effect.label);
  if (plan.switchesOn || !(type || onTarget || power.save || check?.against === 'opposed')) return null;
  const heals = type === 'hp' || type === 'temporary';
  const negates = power.onSave === 'negates';
  return {
    from: nameOf(character),
    system: character.system,
    cause: power.name,
    ...rollOffered(character, plan, throws),
    ...(type && (heals ? { healing: { amount, type } } : { damage: { amount, type, kind: effect.label } })),
    ...(onTarget && { effect: onTarget }),
    ...(power.save &&
      saveDc && {
        save: { which: power.save, dc: storable(saveDc.total, -LIMITS.amount), ...(negates && { negates }) },
      }),
  };
}

/** A roll made only to apply a power comes after an activation that worked, so ruling 4 spares nothing. */
const drainOnFailedRoll = ({ power, cost }: ActivationPlan): number =>
  power.rollTo === 'apply' ? cost.drain : cost.drainOnFailure;

/** Takes the Drain, says what happened and at what cost, and sees whether it was too much. */
function pay(scene: Scene, what: string, drain: number, strain = 0): void {
  const { play } = scene.character;
  play.drain = storable(play.drain + drain);
  const costs = [drain > 0 && `+${drain} Drain`, strain > 0 && `+${strain} Strain`].filter(Boolean);
  tell(scene, costs.length > 0 ? `${what}: ${costs.join(', ')}.` : `${what}.`);
  afterAction(scene);
}

function takeEffect(scene: Scene, plan: ActivationPlan, subject: string): void {
  const { play } = scene.character;
  const { power, cost, saveDc, onUser } = plan;
  if (cost.strain > 0) {
    const id = freeId(play.maintained, 'held');
    play.maintained = [
      ...play.maintained,
      { id, powerId: power.id, subject, strain: cost.strain, since: play.clock },
    ];
  } else if (onUser) play.effects = withEffect(play.effects, onUser, ROUND);
  if (power.save && saveDc) tell(scene, `${SAVE_NAMES[power.save]} save, DC ${figure(saveDc.total)}.`);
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
  const throws = throwAll(plan, roller, request.dice ?? {});
  const { rolls, result, main } = throws;
  const { power, cost, check } = plan;
  const works = result === 'worked' || result === 'undecided';
  const offer = (works || mayBeAimedAgain(plan, main)) && offerOf(character, plan, throws);
  const provoked = attackersOf(request);
  const scene = openScene(character);
  const { play } = scene.character;
  interruptTimer(scene);
  play.slept = 0;
  play.recentDamage = 0;

  if (provoked.length > 0) tell(scene, `Provoked an attack of opportunity from ${listed(plan.attackers)}.`);
  if (works) takeEffect(scene, plan, subject);
  const done = plan.applying ? 'Applied' : cost.strain > 0 ? 'Maintained' : 'Activated';
  const verb = { worked: done, undecided: done, failed: 'Failed', disrupted: 'Disrupted' }[result];
  const drain = works ? cost.drain : result === 'failed' ? drainOnFailedRoll(plan) : cost.drainOnFailure;
  pay(scene, subject ? `${verb} (${subject})` : verb, drain, works ? cost.strain : 0);
  if (plan.exerts) {
    payForExertion(scene);
    afterAction(scene);
  }

  if (result === 'undecided') {
    const { drain, maintained, subdual, tickCount, subdualCount, passedOut, effects } = character.play;
    const begun = play.effects.find(({ id }) => !effects.some((old) => old.id === id));
    play.undecided = {
      power: power.name,
      drainOnFailure: drainOnFailedRoll(plan),
      before: { drain, maintained, subdual, tickCount, subdualCount, passedOut },
      ...(offer && { offer }),
      ...(begun && { effectId: begun.id }),
    };
  }
  return closeScene(scene, 'power', power.name, {
    power: power.name,
    tone: TONES[result],
    rolls,
    verdict: check && main ? verdictOf(check, main) : scene.character.play.passedOut ? 'Passed out' : verb,
    ...(offer && { offer }),
    ...(provoked.length > 0 && { provoked }),
  });
}

/** The player's word on a roll that had no DC. A failure leaves things just as a failed roll would have. */
export function decide(character: D20Character, worked: boolean): Outcome<D20Character> {
  const {
    power,
    drainOnFailure,
    before,
    offer,
    effectId = '',
  } = character.play.undecided ?? refuse('No roll is waiting to be judged.');
  if (worked) {
    const details = offer && { offer: omit(offer, ['hitsAc', 'opposed']) };
    return closeScene(openScene(character), 'power', `${power} worked`, {
      power,
      tone: 'success',
      verdict: 'Success',
      confirms: true,
      ...details,
    });
  }
  const effects = without(character.play.effects, effectId);
  const scene = openScene({ ...character, play: { ...character.play, ...before, effects } });
  pay(scene, 'Failed', drainOnFailure);
  return closeScene(scene, 'power', `${power} failed`, { power, tone: 'failure', verdict: 'Failure' });
}
