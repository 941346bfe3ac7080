import { LIMITS } from '~/rules/common/data/limits';
import type { Roller, TypedDice } from '~/rules/common/dice/dice';
import { CERTAIN, IMPOSSIBLE, type Odds } from '~/rules/common/dice/odds';
import type { Tone } from '~/rules/common/events';
import { refuse } from '~/rules/common/refusal';
import { type Aftermath, type GameEvent, type Outcome, type Roll, report } from '~/rules/common/report';
import { modifiersFor, type NamedModifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { happening, resultEvent } from '~/rules/gurps/play/events';
import { isUnconscious } from '~/rules/gurps/play/status';
import { pay, planPayment, repeatedAttempt } from '~/rules/gurps/psi/cost';
import { callForCheck } from '~/rules/gurps/psi/crippling';
import { LOWEST_LEVEL, successOdds, successRoll } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { passTime } from '~/rules/gurps/time/pass-time';
import { LINKING_ABILITIES, type PsiProfile, profileOf } from './profile';
import type { LinkRoll } from './schema';

const EASY_SIZE = 6;
const ONE_WAY = -2;

export const sizeModifier = (size: number): number => EASY_SIZE - size;

/** One member's share of a link-up. */
export type PartRequest = {
  /** How many are attempting. */
  size: number;
  distant: boolean;
  /** Their own failures in a row. */
  failures: number;
  modifiers: readonly NamedModifier[];
};

export type PartPlan = {
  /** Null with Gestalt Familiarity, or with no skill to roll. */
  level: Sum | null;
  skillId: string | null;
  odds: Odds;
  fp: number;
  /** What those FP will do to a stored character. */
  warning: string | null;
  refusal: string | null;
};

/** Anyone who can take part: a seat in a group, or a character alone. */
type Participant = { name: string; psi: PsiProfile; character: GurpsCharacter | null };

function refusalOf({ name, psi }: Participant, distant: boolean): string | null {
  if (psi.unable) return psi.unable;
  if (distant && psi.reach === 'none') return `${name} is distant, and needs ${LINKING_ABILITIES} to link.`;
  if (psi.familiarity || (distant ? psi.linkSkill : psi.skill)) return null;
  return `${name} has no ${distant ? 'linking' : 'psi'} skill to roll.`;
}

export function planPart(participant: Participant, request: PartRequest, rulings: GurpsRulings): PartPlan {
  const { psi, character } = participant;
  const { size, distant, failures } = request;
  const refusal = refusalOf(participant, distant);
  const skill = distant ? psi.linkSkill : psi.skill;
  if (psi.familiarity || !skill) {
    return {
      level: null,
      skillId: null,
      odds: refusal ? IMPOSSIBLE : CERTAIN,
      fp: 0,
      warning: null,
      refusal,
    };
  }
  const repeat = failures > 0 ? repeatedAttempt(rulings, failures) : null;
  const level = sum(
    { label: skill.label, value: skill.value },
    { label: `Gestalt of ${size}`, value: sizeModifier(size) },
    distant && psi.reach === 'oneWay' && { label: 'One-way link', value: ONE_WAY },
    repeat?.modifier,
    ...modifiersFor('link', [...psi.pinned, ...request.modifiers]),
  );
  const fp = repeat?.fp ?? 0;
  return {
    level,
    skillId: skill.skillId,
    odds: refusal ? IMPOSSIBLE : successOdds(level.total),
    fp,
    warning: character && fp > 0 ? planPayment(character, { qp: 0, fp }).warning : null,
    refusal,
  };
}

/** Whether any dice are thrown. */
export const isRolled = ({ level }: PartPlan): boolean => level !== null && level.total >= LOWEST_LEVEL;

export type Part = { plan: PartPlan; roll: LinkRoll; record: Roll | null };

export function rollPart(plan: PartPlan, roller: Roller, typed?: number): Part {
  const { level } = plan;
  if (!level || !isRolled(plan)) {
    const result = level ? 'failure' : 'success';
    return { plan, roll: { result, natural: null, level: level?.total ?? null }, record: null };
  }
  const { degree, record } = successRoll('Link', level, roller, typed);
  const result = degree === 'criticalSuccess' ? 'success' : degree;
  return { plan, roll: { result, natural: record.natural, level: level.total }, record };
}

/** "rolled 9 vs 15". */
export function rollWords({ natural, level }: LinkRoll): string {
  if (level === null) return 'Gestalt Familiarity';
  return natural === null ? `no roll at ${figure(level)}` : `rolled ${natural} vs ${figure(level)}`;
}

/** Failures in a row, once this roll is counted. */
export const failuresAfter = (failures: number, roll: LinkRoll | null): number =>
  roll?.result === 'success' ? 0 : Math.min(failures + 1, LIMITS.score);

export type Verdict = readonly [text: string, tone: Tone];

export const payForPart = (character: GurpsCharacter, { fp }: PartPlan): Aftermath<GurpsCharacter> =>
  pay(character, planPayment(character, { qp: 0, fp }));

export const FAINTED: Verdict = ['Cannot aid the gestalt.', 'failure'];

/** What a part does to a stored character: the FP of a repeat, the second it takes, and any crippling check. */
export function takePart(
  before: GurpsCharacter,
  { plan, roll, record }: Part,
  [text, tone]: Verdict,
): Outcome<GurpsCharacter> {
  const paid = payForPart(before, plan);
  const { character, report: second } = passTime(paid.character, {
    activity: 'awake',
    seconds: 'round',
    inEncounter: before.play.inCombat,
  });
  const events: GameEvent[] = [resultEvent(character, text, tone)];
  if (!record) events.push(happening(character, `No dice: ${rollWords(roll)}.`));
  events.push(...paid.events, ...second.events);
  if (roll.result === 'criticalFailure') {
    events.push(callForCheck(character, { skillId: plan.skillId, abilityId: null }));
  }
  return {
    character,
    report: report('gestalt', 'Link-up', {
      tone,
      verdict: roll.result === 'success' ? 'Linked' : 'Failed to link',
      rolls: record ? [record] : [],
      events,
    }),
  };
}

export const planOwnPart = (
  character: GurpsCharacter,
  request: PartRequest,
  rulings = character.rulings,
): PartPlan => planPart({ name: character.name, psi: profileOf(character), character }, request, rulings);

function ownVerdict(character: GurpsCharacter, { plan, roll: { result } }: Part, distant: boolean): Verdict {
  if (result === 'success') {
    return isUnconscious(payForPart(character, plan).character)
      ? FAINTED
      : ['Joins the gestalt, unless cut off from it.', 'success'];
  }
  if (result === 'criticalFailure')
    return ['Does not join, and cuts off anyone linked only this way.', 'danger'];
  return [distant ? 'Does not join.' : 'Does not join, but still bridges by touch.', 'failure'];
}

/** A character's share of a gestalt that is run on another device. */
export function rollOwnPart(
  character: GurpsCharacter,
  request: PartRequest & { dice?: TypedDice },
  roller: Roller,
  rulings = character.rulings,
): Outcome<GurpsCharacter> & { roll: LinkRoll } {
  const plan = planOwnPart(character, request, rulings);
  if (plan.refusal) refuse(plan.refusal);
  const part = rollPart(plan, roller, request.dice?.link);
  return { ...takePart(character, part, ownVerdict(character, part, request.distant)), roll: part.roll };
}
