// The side of a Jam that is rolled by the jammer.
import * as v from 'valibot';
import { playable } from '~/rules/common/character';
import { flag, id, name } from '~/rules/common/data/fields';
import type { Roller } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import { happening, resultEvent } from '~/rules/gurps/play/events';
import { contestOdds, opposingRoll, successRoll, winsQuickContest } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel, techniqueLevel, universalTechnique } from '~/rules/gurps/sheet/numbers';
import type { Ability } from './ability';
import { type Attempt, AttemptRequest, countAttempt, planAttempt, tooLowToRoll } from './attempt';
import { type Payment, pay, planPayment } from './cost';
import { callForChecks } from './crippling';
import { contestSkill, RivalNumbers, rivalsSide } from './jam-rival';
import { levelNow } from './level-now';

const JAM_QP = 2;

export const JamRequest = v.object({
  ...AttemptRequest.entries,
  rivalName: name,
  /** `elsewhere` for a rival who rolls on their own tablet, and null while nobody has said what they roll against. */
  rival: v.union([RivalNumbers, v.literal('elsewhere'), v.null()]),
});
export type JamRequest = v.InferOutput<typeof JamRequest>;

type JamPlan = {
  ability: Ability;
  mine: Sum;
  /** Null where the rival's numbers are not known here. */
  contest: { theirs: Sum; odds: Odds } | null;
  qp: Sum;
  payment: Payment;
  changes: Attempt['changes'];
  refusal: string | null;
};

export function planJam(character: GurpsCharacter, request: JamRequest): JamPlan {
  const { sheet, rulings, play } = character;
  const { rival, modifiers = [] } = request;
  const attempt = planAttempt(character, request);
  const { ability } = attempt;
  const skill = contestSkill(sheet, ability);
  const mine = sum(
    { label: 'Jam', value: techniqueLevel(sheet, universalTechnique(sheet, skill, 'jam'), skill).total },
    rulings.jamAdds === 'skill'
      ? { label: `${skill.name} skill`, value: skillLevel(sheet, skill).total }
      : { label: `${ability.name} level`, value: levelNow(character, ability) },
    ...attempt.modifiers,
  );
  const theirs = rival && rival !== 'elsewhere' ? rivalsSide(rival, [...play.pinned, ...modifiers]) : null;
  const qp = sum({ label: 'Jam', value: JAM_QP }, attempt.rangeCost);
  const payment = planPayment(character, { qp: qp.total, fp: attempt.fp }, request.fromReserve);
  const noRival = rival ? null : 'Choose a rival, or type their skill and level.';
  return {
    ability,
    mine,
    contest: theirs && { theirs, odds: contestOdds(winsQuickContest, mine.total, theirs.total) },
    qp,
    payment,
    changes: attempt.changes,
    refusal: attempt.refusal ?? tooLowToRoll('Jam', mine.total) ?? payment.refusal ?? noRival,
  };
}

function wordsFor(lead: number, use: string): [verdict: string, text: string] {
  if (lead === 0) return ['Tied', `The contest is a tie, so ${use} goes on.`];
  return lead > 0
    ? [`Won by ${lead}`, `Jam wins by ${lead}: ${use} is stopped.`]
    : [`Lost by ${-lead}`, `Jam loses by ${-lead}: ${use} goes on.`];
}

/** Pays and rolls. Where the rival's numbers are known their dice are thrown too, and otherwise it waits for `finishJam`. */
export function jam(before: GurpsCharacter, request: JamRequest, roller: Roller): Outcome<GurpsCharacter> {
  const { ability, contest, refusal, ...plan } = planJam(before, request);
  if (refusal) refuse(refusal);
  const { rivalName, dice } = request;
  const mine = successRoll('Jam', plan.mine, roller, dice?.main);
  const theirs = contest && opposingRoll(rivalName || 'Rival', contest.theirs, roller, dice?.opponent);
  const { character, events: fatigue } = pay(before, plan.payment);
  const after = [...fatigue, ...callForChecks(character, ability, [mine])];
  const told = (details: Parameters<typeof report>[2]): Outcome<GurpsCharacter> => ({
    character,
    report: report('power', `Jam ${ability.name}`, { power: ability.name, ...details }),
  });
  if (!theirs) {
    const waiting = happening(character, `${rivalName} rolls the other side on their own tablet.`);
    return told({ verdict: 'Waiting', rolls: [mine.record], events: [waiting, ...after] });
  }
  const won = winsQuickContest(mine.margin, theirs.margin);
  countAttempt(character, request, won);
  const tone = won ? 'success' : 'failure';
  const [verdict, text] = wordsFor(
    mine.margin - theirs.margin,
    `${rivalName || 'the rival'}’s ${ability.name}`,
  );
  return told({
    tone,
    verdict,
    rolls: [mine.record, theirs.record],
    events: [resultEvent(character, text, tone), ...after],
  });
}

export function answerWords(ability: string, stopped: boolean | null, rival: string): string {
  if (stopped === null) return `${rival} had no ${ability} to jam.`;
  return stopped ? `The Jam wins: ${rival} stops using ${ability}.` : `The Jam fails: ${rival} holds out.`;
}

export const FinishJamRequest = v.object({
  abilityId: id,
  ability: name,
  repeated: flag,
  rivalName: name,
  stopped: v.nullable(flag),
});

/** The jammer takes note of an answer from another tablet. */
export function finishJam(
  before: GurpsCharacter,
  request: v.InferOutput<typeof FinishJamRequest>,
): Outcome<GurpsCharacter> {
  const { abilityId, ability, stopped, rivalName } = request;
  const character = playable(before);
  if (stopped !== null && before.sheet.abilities.some(({ id }) => id === abilityId))
    countAttempt(character, request, stopped);
  const tone = stopped ? 'success' : 'failure';
  const events = [resultEvent(character, answerWords(ability, stopped, rivalName), tone)];
  const verdict = stopped === null ? 'Nothing to jam' : stopped ? 'Won' : 'Lost';
  return { character, report: report('power', `Jam ${ability}`, { power: ability, tone, verdict, events }) };
}
