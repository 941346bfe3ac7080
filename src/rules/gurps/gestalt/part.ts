import * as v from 'valibot';
import { rollFields } from '~/rules/common/commands';
import { flag, score } from '~/rules/common/data/fields';
import type { Roller } from '~/rules/common/dice/dice';
import { CERTAIN, IMPOSSIBLE, type Odds } from '~/rules/common/dice/odds';
import type { Tone } from '~/rules/common/events';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, type Roll, report } from '~/rules/common/report';
import { modifiersFor, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { happening, resultEvent } from '~/rules/gurps/play/events';
import { isOutOfAction } from '~/rules/gurps/play/status';
import { pay, planPayment, repeatedAttempt } from '~/rules/gurps/psi/cost';
import { callForCheck } from '~/rules/gurps/psi/crippling';
import { degreeOf, LOWEST_LEVEL, successOdds, successRoll } from '~/rules/gurps/rolls/check-odds';
import { type GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { passTime } from '~/rules/gurps/time/pass-time';
import { LINKING_ABILITIES, type PsiProfile, profileOf } from './profile';
import type { LinkRoll } from './schema';

const EASY_SIZE = 6;
const ONE_WAY = -2;

export const sizeModifier = (size: number): number => EASY_SIZE - size;

/** One member's share of a link-up. */
export const PartRequest = v.object({
  /** How many are attempting. */
  size: score,
  distant: flag,
  /** Their own failures in a row. */
  failures: score,
  /** The leader's, for a gestalt that Mindkeep runs and so will tell the outcome of. */
  rulings: v.optional(GurpsRulings),
  ...rollFields,
});
export type PartRequest = v.InferOutput<typeof PartRequest>;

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

/** A member of a group, or a character alone. */
type Psi = { name: string; psi: PsiProfile; character: GurpsCharacter | null };

function refusalOf({ name, psi }: Psi, distant: boolean): string | null {
  if (psi.unable) return psi.unable;
  if (distant && psi.reach === 'none') return `${name} is distant, and needs ${LINKING_ABILITIES} to link.`;
  if (psi.familiarity || (distant ? psi.linkSkill : psi.skill)) return null;
  return `${name} has no ${distant ? 'linking' : 'psi'} skill to roll.`;
}

export function planPart(who: Psi, request: PartRequest, rulings: GurpsRulings): PartPlan {
  const { psi, character } = who;
  const { size, distant, failures } = request;
  const refusal = refusalOf(who, distant);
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
    ...modifiersFor('link', [...psi.pinned, ...(request.modifiers ?? [])]),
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

/** The part's dice, where it has any. */
export const throwPart = (plan: PartPlan, roller: Roller, typed?: number): Roll | undefined =>
  plan.level && isRolled(plan) ? successRoll('Link', plan.level, roller, typed).record : undefined;

export function linkRollOf({ level }: PartPlan, thrown: Roll | undefined): LinkRoll {
  if (!level || !thrown)
    return { result: level ? 'failure' : 'success', natural: null, level: level?.total ?? null };
  const degree = degreeOf(level.total, thrown.natural);
  return {
    result: degree === 'criticalSuccess' ? 'success' : degree,
    natural: thrown.natural,
    level: level.total,
  };
}

/** "rolled 9 vs 15". */
export function rollWords({ natural, level }: LinkRoll): string {
  if (level === null) return 'Gestalt Familiarity';
  return natural === null ? `no roll at ${figure(level)}` : `rolled ${natural} vs ${figure(level)}`;
}

export const planOwnPart = (character: GurpsCharacter, request: PartRequest): PartPlan =>
  planPart(
    { name: character.name, psi: profileOf(character), character },
    request,
    request.rulings ?? character.rulings,
  );

/** As much as the member's own roll tells. */
function verdictOf(
  character: GurpsCharacter,
  { result }: LinkRoll,
  { distant, rulings }: PartRequest,
): [verdict: string, text: string, tone: Tone] {
  if (result === 'criticalFailure')
    return ['Failed to link', 'Does not join, and cuts off anyone linked only this way.', 'danger'];
  if (result === 'failure')
    return ['Failed to link', `Does not join${distant ? '' : ', but still bridges by touch'}.`, 'failure'];
  if (isOutOfAction(character)) return ['Failed to link', 'Cannot aid the gestalt.', 'failure'];
  return rulings
    ? ['Ready', 'Is ready to join the gestalt.', 'success']
    : ['Linked', 'Joins the gestalt, unless cut off from it.', 'success'];
}

/** A character's part in any gestalt: the roll, the FP of a repeat, the second it takes, and any crippling check. */
export function rollOwnPart(
  before: GurpsCharacter,
  request: PartRequest,
  roller: Roller,
): Outcome<GurpsCharacter> {
  const plan = planOwnPart(before, request);
  if (plan.refusal) refuse(plan.refusal);
  const thrown = throwPart(plan, roller, request.dice?.link);
  const roll = linkRollOf(plan, thrown);
  const paid = pay(before, planPayment(before, { qp: 0, fp: plan.fp }));
  const { character, report: second } = passTime(paid.character, {
    activity: 'awake',
    seconds: 'round',
    inEncounter: before.play.inCombat,
  });
  const [verdict, text, tone] = verdictOf(paid.character, roll, request);
  const events = [resultEvent(character, text, tone)];
  if (!thrown) events.push(happening(character, `No dice: ${rollWords(roll)}.`));
  events.push(...paid.events, ...second.events);
  if (roll.result === 'criticalFailure') {
    events.push(callForCheck(character, { skillId: plan.skillId, abilityId: null }));
  }
  return {
    character,
    report: report('gestalt', 'Link-up', { tone, verdict, rolls: thrown ? [thrown] : [], events }),
  };
}
