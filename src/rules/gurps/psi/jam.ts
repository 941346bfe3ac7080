import { playable } from '~/rules/common/character';
import type { Roller } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import { namedModifiers, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { sameName } from '~/rules/common/words';
import { psiSkillNow } from '~/rules/gurps/body/effects';
import { resultEvent } from '~/rules/gurps/play/events';
import { besides, incapacity, isCrippled, isUnconscious } from '~/rules/gurps/play/status';
import {
  contestOdds,
  opposingRoll,
  successRoll,
  type Tested,
  winsQuickContest,
} from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel, skillOrDefault, techniqueLevel, universalTechnique } from '~/rules/gurps/sheet/numbers';
import { type Ability, workingLevel } from './ability';
import { type AttemptRequest, countAttempt, planAttempt, tooLowToRoll } from './attempt';
import { type Payment, pay, planPayment } from './cost';
import { callForChecks } from './crippling';

const JAM_QP = 2;

/** The other psi's skill with the ability, and their level in it. */
type Rival = { name: string; skill: number; level: number };

export type JamRequest = AttemptRequest & { rival: Rival };

type JamPlan = {
  ability: Ability;
  mine: Sum;
  theirs: Sum;
  odds: Odds;
  qp: Sum;
  fp: number;
  payment: Payment;
  refusal: string | null;
};

const sameAbility = ({ sheet }: GurpsCharacter, name: string): Ability | undefined =>
  sheet.abilities.find((ability) => sameName(ability.name, name));

/** A stored character as a rival, if they have the same ability; with no skill for it, at default. One kept up counts at the level it has. */
export function rivalOf(other: GurpsCharacter, abilityName: string): Rival | null {
  const ability = sameAbility(other, abilityName);
  if (!ability) return null;
  const kept = other.play.kept.find((row) => row.abilityId === ability.id);
  return {
    name: other.name,
    skill: psiSkillNow(other, skillOrDefault(other.sheet, ability)).total,
    level: workingLevel(ability, kept?.level),
  };
}

/** Why a stored character has no use of the ability to jam, if so. */
export function whyNoRival(other: GurpsCharacter, abilityName: string): string | null {
  const ability = sameAbility(other, abilityName);
  if (isUnconscious(other)) return `${incapacity(other)} There is nothing to jam.`;
  return ability && isCrippled(other, ability.id)
    ? `${other.name}’s ${ability.name} is crippled, so there is nothing to jam.`
    : null;
}

export function planJam(character: GurpsCharacter, request: JamRequest): JamPlan {
  const { sheet, rulings } = character;
  const attempt = planAttempt(character, request);
  const { ability } = attempt;
  const skill = skillOrDefault(sheet, ability);
  const mine = sum(
    { label: 'Jam', value: techniqueLevel(sheet, universalTechnique(sheet, skill, 'jam'), skill).total },
    rulings.jamAdds === 'skill'
      ? { label: `${skill.name} skill`, value: skillLevel(sheet, skill).total }
      : { label: `${ability.name} level`, value: workingLevel(ability) },
    ...attempt.modifiers,
  );
  const theirs = sum(
    { label: 'Their skill', value: request.rival.skill },
    { label: 'Their level', value: request.rival.level },
    ...namedModifiers(character, request, 'opponent'),
  );
  const qp = sum({ label: 'Jam', value: JAM_QP }, attempt.rangeCost);
  const payment = planPayment(character, { qp: qp.total, fp: attempt.fp }, request.fromReserve);
  return {
    ability,
    mine,
    theirs,
    odds: contestOdds(winsQuickContest, mine.total, theirs.total),
    qp,
    fp: attempt.fp,
    payment,
    refusal: attempt.refusal ?? tooLowToRoll('Jam', mine.total) ?? payment.refusal,
  };
}

type Jammed = Outcome<GurpsCharacter> & { won: boolean; theirs: Tested };

function verdict(mine: Tested, theirs: Tested, use: string): string {
  const lead = mine.margin - theirs.margin;
  if (lead === 0) return `The contest is a tie, so ${use} goes on.`;
  return lead > 0 ? `Jam wins by ${lead}: ${use} is stopped.` : `Jam loses by ${-lead}: ${use} goes on.`;
}

export function jam(before: GurpsCharacter, request: JamRequest, roller: Roller): Jammed {
  const plan = planJam(before, request);
  if (plan.refusal) refuse(plan.refusal);
  const { ability } = plan;
  const { name } = request.rival;
  const mine = successRoll('Jam', plan.mine, roller, request.dice?.main);
  const theirs = opposingRoll(name || 'Rival', plan.theirs, roller, request.dice?.opponent);
  const won = winsQuickContest(mine.margin, theirs.margin);

  const { character, events: fatigue } = pay(before, plan.payment);
  countAttempt(character, request, won);
  const lead = mine.margin - theirs.margin;
  const tone = won ? 'success' : 'failure';
  const events = [
    resultEvent(character, verdict(mine, theirs, `${name || 'the rival'}’s ${ability.name}`), tone),
    ...fatigue,
    ...callForChecks(character, ability, [mine]),
  ];
  return {
    won,
    theirs,
    character,
    report: report('power', `Jam ${ability.name}`, {
      power: ability.name,
      tone,
      verdict: won ? `Won by ${lead}` : lead === 0 ? 'Tied' : `Lost by ${-lead}`,
      rolls: [mine.record, theirs.record],
      events,
    }),
  };
}

/** The contest from a stored rival's side. If they lost, their use is stopped, and so no longer kept up. */
export function faceJam(
  before: GurpsCharacter,
  abilityName: string,
  by: string,
  { won, theirs }: Pick<Jammed, 'won' | 'theirs'>,
): Outcome<GurpsCharacter> {
  const ability = sameAbility(before, abilityName) ?? refuse(`${before.name} does not have ${abilityName}.`);
  const { id, name } = ability;
  const refusal = whyNoRival(before, name);
  if (refusal) refuse(refusal);
  const character = playable(before);
  if (won) character.play.kept = besides(character.play.kept, id);
  const events = [
    won
      ? resultEvent(character, `${by} stops ${name} with a Jam.`, 'failure')
      : resultEvent(character, `${by} fails to jam ${name}.`, 'success'),
    ...callForChecks(character, ability, [theirs]),
  ];
  return {
    character,
    report: report('power', won ? `${name} jammed` : `${name} not jammed`, {
      power: name,
      tone: won ? 'failure' : 'success',
      verdict: won ? 'Jammed' : 'Held out',
      rolls: [theirs.record],
      events,
    }),
  };
}
