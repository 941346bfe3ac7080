import { type Character, nameOf } from './character';
import type { DamagePlan } from './common/body/damage';
import type { Roller } from './common/dice/dice';
import { effectLine } from './common/effects/effect-words';
import { eventAt, type GameEvent, type Outcome, report } from './common/report';
import type { AvoidancePlan, LandRequest } from './common/rolls/avoidance';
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
  const { cause, healing, effect } = request.offer;
  const damage = blow?.amount
    ? rules.planDamage(target, blow)
    : healing?.amount
      ? rules.planHeal(target, healing)
      : null;
  const parts = [damage?.summary, effect && effectLine(effect, rules.changeOptions)];
  return {
    ...plan,
    damage,
    summary: listed(parts.filter((part) => part !== undefined)) || (blow ? 'No damage' : `${cause} works`),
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
  const { reaches } = rules.planAvoidance(target, request);
  const events: GameEvent[] = reaches ? [] : [eventAt(target.play.clock, 'missed', 'It missed.')];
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

type LandedResult = { target: string; verdict: string; missed?: boolean };

/** How one target fared, for the attacker's side. */
export const landedResult = ({ character, report }: Outcome<Character>): LandedResult => ({
  target: nameOf(character),
  verdict: report.verdict ?? report.title,
  missed: report.events.some(({ kind }) => kind === 'missed'),
});

const NAMED_AT_MOST = 3;

/** The attacker's side of a landing. */
export function recordLanding<C extends Character>(
  attacker: C,
  cause: string,
  results: LandedResult[],
): Outcome<C> {
  const settled = rulesOf(attacker).afterLanding?.(
    attacker,
    cause,
    results.some(({ missed }) => !missed),
  );
  const [first, ...others] = results;
  const targets =
    results.length > NAMED_AT_MOST
      ? `${results.length} targets`
      : listed(results.map(({ target }) => target));
  const news = results.map(({ target, verdict }) =>
    eventAt(attacker.play.clock, 'info', `${target}: ${verdict}.`),
  );
  return {
    character: settled?.character ?? attacker,
    report: report('landed', `${cause} on ${targets}`, {
      ...(first && others.length === 0 && { verdict: first.verdict }),
      events: [...news, ...(settled?.report.events ?? [])],
    }),
  };
}
