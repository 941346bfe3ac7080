import { uniq, uniqBy } from 'es-toolkit';
import type { Character } from './character';
import type { DamagePlan, DamageRequest, HealRequest } from './common/body/damage';
import { nameOf } from './common/character';
import type { LandedResult } from './common/commands';
import { LIMITS } from './common/data/limits';
import type { Roller } from './common/dice/dice';
import { effectLine } from './common/effects/effect-words';
import { refuse } from './common/refusal';
import type { GameEvent, Outcome, Roll } from './common/report';
import { eventAt, report } from './common/report';
import type { AvoidancePlan, LandRequest } from './common/rolls/avoidance';
import { add, labelOfSituation } from './common/rolls/modifiers';
import type { Offer } from './common/rolls/offer';
import { listed } from './common/words';
import { addEffect, effectConsequences } from './effects';
import { rulesOf } from './systems';

export type LandingPlan = Omit<AvoidancePlan, 'damage'> & {
  /** The damage or healing, if nothing avoids it. */
  damage: DamagePlan | null;
  /** What `LandRequest.amounts` can replace, each with its kind. */
  amounts: { label: string; amount: number }[];
  /** What lands if nothing avoids it: "6 injury and Dazed for 1 round". Or "Miss". */
  summary: string;
  /** What else would follow then, each a sentence. */
  consequences: string[];
  /** The target as they would then be. */
  after: Character;
  /** It comes from the other system, so nothing is judged, and the GM rules. */
  isForeign: boolean;
  refusal: string | null;
};

const isForeign = (target: Character, { system = target.system }: Offer): boolean => system !== target.system;

/** Between the two systems, only what a result does is left of it. */
function asJudged(target: Character, request: LandRequest): LandRequest {
  if (!isForeign(target, request.offer)) return request;
  const { from, cause, damage, rider, healing, effect } = request.offer;
  return { ...request, roll: null, offer: { from, cause, damage, rider, healing, effect } };
}

type Delivery<C> = { character: C; events: GameEvent[]; damage: DamagePlan | null; words: string };

/** Does to the target whatever got through. One who avoided it takes only what is left of the damage. */
function deliver<C extends Character>(
  target: C,
  { offer, amounts }: LandRequest,
  blow: DamageRequest | null,
  avoided: boolean,
): Delivery<C> {
  const rules = rulesOf(target);
  const { rider, effect } = avoided ? ({} as Partial<Offer>) : offer;
  const healing = !avoided &&
    offer.healing && { ...offer.healing, amount: amounts?.[0] ?? offer.healing.amount };
  const hurts = blow && add([blow, ...(blow.extra ?? [])].map(({ amount }) => amount)) > 0;
  const damage = hurts
    ? rules.planDamage(target, blow)
    : healing && healing.amount > 0
      ? rules.planHeal(target, healing)
      : null;
  let character = target;
  const events: GameEvent[] = [];
  const apply = (outcome: Outcome<C>): void => {
    character = outcome.character;
    events.push(...outcome.report.events);
  };
  if (damage && !damage.refusal)
    apply(hurts ? rules.damage(target, blow) : rules.heal(target, healing as HealRequest));
  if (effect) apply(addEffect(character, effect));
  if (rider) events.push(eventAt(target.play.clock, 'info', `And ${rider}.`));
  const parts = [damage?.summary, effect && effectLine(effect, rules.changeOptions), rider];
  return {
    character,
    events,
    damage,
    words: listed(parts.filter((part) => part !== undefined)).slice(0, 2_000),
  };
}

/** What an offer stands to do to one target. `land` follows this plan. */
export function planLanding(target: Character, given: LandRequest): LandingPlan {
  const request = asJudged(target, given);
  const { damage: blow, ...plan } = rulesOf(target).planAvoidance(target, request);
  const { cause, healing, effect } = request.offer;
  const nothing = {
    ...plan,
    damage: null,
    amounts: [],
    consequences: [],
    after: target,
    refusal: null,
    isForeign: isForeign(target, given.offer),
  };
  if (!plan.reaches) return { ...nothing, summary: plan.judged?.verdict ?? 'Miss' };
  const { character, damage, words } = deliver(target, request, blow, false);
  const amounts = blow
    ? [
        { label: 'Damage', amount: blow.amount },
        ...(blow.extra ?? []).map(({ kind, amount }) => ({ label: `Extra ${kind || 'damage'}`, amount })),
      ]
    : healing
      ? [{ label: 'Healing', amount: request.amounts?.[0] ?? healing.amount }]
      : [];
  return {
    ...nothing,
    damage,
    amounts,
    situations: uniqBy([...plan.situations, ...(damage?.situations ?? [])], labelOfSituation),
    summary: words || (blow ? 'No damage' : `${cause} works`),
    consequences: [
      ...(damage?.consequences ?? []),
      ...(effect ? effectConsequences(target, effect).map(({ text }) => text) : []),
    ],
    after: character,
    refusal: damage?.refusal ?? null,
  };
}

/** Rolls the target's save, resistance or defence, and applies whatever gets through. */
export function land<C extends Character>(target: C, given: LandRequest, roller: Roller): Outcome<C> {
  const request = asJudged(target, given);
  const { from, cause, healing } = request.offer;
  const { rolls, verdict, avoided, missed, damage: blow } = rulesOf(target).avoid(target, request, roller);
  const { character, events, damage, words } = deliver(target, request, blow, avoided);
  if (damage?.refusal) refuse(damage.refusal);
  if (missed) events.push(eventAt(target.play.clock, 'missed', 'It missed.'));
  const tone = avoided ? 'success' : healing ? 'plain' : 'failure';
  return {
    character,
    report: report('result', `${cause} from ${from}`, {
      rolls,
      events,
      verdict,
      tone,
      ...(words && { landed: words }),
    }),
  };
}

/** How one target fared, for the attacker's side. */
export const landedResult = ({ character, report }: Outcome<Character>): LandedResult => ({
  target: nameOf(character),
  verdict: report.verdict ?? report.title,
  missed: report.events.some(({ kind }) => kind === 'missed'),
  rolls: report.rolls,
  landed: report.landed,
});

const NAMED_AT_MOST = 3;

/** The attacker's side of a landing: each target's roll, and what got through. */
export function recordLanding<C extends Character>(
  attacker: C,
  cause: string,
  results: LandedResult[],
): Outcome<C> {
  const hits = results.filter(({ missed }) => !missed).length;
  const settled = rulesOf(attacker).afterLanding?.(attacker, cause, hits > 0);
  const [first, ...others] = results;
  const names = uniq(results.map(({ target }) => target));
  const news = results.map(({ target, verdict, landed }) =>
    eventAt(attacker.play.clock, 'info', `${target}: ${verdict}${landed ? `, ${landed}` : ''}.`),
  );
  const rolls = results.flatMap(({ target, rolls = [] }) =>
    rolls.map(
      (roll): Roll => ({
        ...roll,
        label: `${target}’s ${roll.label}`.slice(0, LIMITS.name * 2),
        tone: 'plain',
      }),
    ),
  );
  return {
    character: settled?.character ?? attacker,
    report: report(
      'landed',
      `${cause} on ${names.length > NAMED_AT_MOST ? `${names.length} targets` : listed(names)}`,
      {
        verdict: first && others.length === 0 ? first.verdict : 'Applied',
        rolls: rolls.slice(0, LIMITS.rows),
        events: [...news, ...(settled?.report.events ?? [])],
      },
    ),
  };
}
