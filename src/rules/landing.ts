import type { Character } from './character';
import type { AvoidancePlan, LandRequest } from './common/avoidance';
import type { DamagePlan } from './common/damage';
import type { Roller } from './common/dice';
import { effectLine } from './common/effect-words';
import { eventAt, type GameEvent, type Outcome, report } from './common/report';
import { listed } from './common/words';
import { addEffect, effectConsequences } from './effects';
import { rulesOf } from './systems';

export type LandingPlan = Omit<AvoidancePlan, 'damage'> & {
  /** The damage or healing, if nothing avoids it. */
  damage: DamagePlan | null;
  /** What lands if nothing avoids it: "6 injury and Dazed for 1 round". Or "Miss". */
  summary: string;
  /** What else would follow then, each a sentence. */
  consequences: string[];
  refusal: string | null;
};

/** What an offer stands to do to one target. `land` follows this plan. */
export function planLanding(target: Character, request: LandRequest): LandingPlan {
  const rules = rulesOf(target);
  const { damage: blow, ...plan } = rules.planAvoidance(target, request);
  if (!plan.reaches) return { ...plan, damage: null, summary: 'Miss', consequences: [], refusal: null };
  const { healing, effect } = request.offer;
  const damage = blow?.amount
    ? rules.planDamage(target, blow)
    : healing?.amount
      ? rules.planHeal(target, healing)
      : null;
  const parts = [damage?.summary, effect && effectLine(effect, rules.changeOptions)];
  return {
    ...plan,
    damage,
    summary: listed(parts.filter((part) => part !== undefined)) || 'No damage or effect',
    consequences: [
      ...(damage?.consequences ?? []),
      ...(effect ? effectConsequences(target, effect).map(({ text }) => text) : []),
    ],
    refusal: damage?.refusal ?? null,
  };
}

/** Rolls the target's save, resistance or defence, and applies whatever gets through. */
export function land<C extends Character>(target: C, request: LandRequest, roller: Roller): Outcome<C> {
  const rules = rulesOf(target);
  const { from, cause, healing, effect } = request.offer;
  const { rolls, verdict, avoided, damage } = rules.avoid(target, request, roller);
  let character = target;
  const events: GameEvent[] = [];
  const apply = (outcome: Outcome<C>): void => {
    character = outcome.character;
    events.push(...outcome.report.events);
  };
  if (damage?.amount) apply(rules.damage(character, damage));
  if (healing?.amount && !avoided) apply(rules.heal(character, healing));
  if (effect && !avoided) apply(addEffect(character, effect));
  const tone = avoided ? 'success' : healing ? 'plain' : 'failure';
  return { character, report: report('result', `${cause} from ${from}`, { rolls, events, verdict, tone }) };
}

export type LandedResult = { target: string; verdict: string };

/** The attacker's side of a landing, for their journal. */
export const recordLanding = <C extends Character>(
  character: C,
  cause: string,
  results: LandedResult[],
): Outcome<C> => ({
  character,
  report: report(
    'result',
    `${cause} on ${results.length > 3 ? `${results.length} targets` : listed(results.map(({ target }) => target))}`,
    {
      ...(results.length === 1 && { verdict: results[0]?.verdict }),
      events: results.map(({ target, verdict }) =>
        eventAt(character.play.clock, 'info', `${target}: ${verdict}.`),
      ),
    },
  ),
});
