// The jammer pays and rolls at once, and publishes a Challenge. The rival rolls on their own sheet, and answers.
import * as v from 'valibot';
import { playable } from '~/rules/common/character';
import { flag, id, name, signedAmount } from '~/rules/common/data/fields';
import { type Roller, THREE_D6 } from '~/rules/common/dice/dice';
import { type Odds, oddsOf } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import { happening, resultEvent } from '~/rules/gurps/play/events';
import { marginOf, opposingRoll, successRoll, winsQuickContest } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { countAttempt } from './attempt';
import { pay } from './cost';
import { callForChecks } from './crippling';
import { faceJam, type JamRequest, planJam, rivalOf, whyNoRival } from './jam';

export const CHALLENGE = 'jam';
export const ANSWER = 'jam-answer';

export const Challenge = v.object({
  ability: name,
  /** All that the rival needs of the roll, so that an NPC's skill stays the GM's secret. */
  margin: signedAmount,
  /** For the jammer's own device, when the answer comes. */
  jammer: v.object({ characterId: id, abilityId: id, repeated: flag }),
});
export type Challenge = v.InferOutput<typeof Challenge>;

/** `stopped` is null when the rival had no such use to stop. It tells none of their numbers. */
export const Answer = v.object({ challengeId: id, stopped: v.nullable(flag) });
export type Answer = v.InferOutput<typeof Answer>;

export function beginJam(
  before: GurpsCharacter,
  request: JamRequest,
  roller: Roller,
): Outcome<GurpsCharacter> & { challenge: Challenge } {
  const { ability, mine, payment, refusal } = planJam(before, request);
  if (refusal) refuse(refusal);
  const roll = successRoll('Jam', mine, roller, request.dice?.main);
  const { character, events: fatigue } = pay(before, payment);
  const events = [
    happening(character, `${request.rival.name} rolls the other side on their own tablet.`),
    ...fatigue,
    ...callForChecks(character, ability, [roll]),
  ];
  const jammer = { characterId: before.id, abilityId: ability.id, repeated: !!request.repeated };
  return {
    character,
    challenge: { ability: ability.name, margin: roll.margin, jammer },
    report: report('power', `Jam ${ability.name}`, {
      power: ability.name,
      verdict: 'Waiting',
      rolls: [roll.record],
      events,
    }),
  };
}

/** The rival's side, and their odds of holding out. A string says why they have nothing to jam. */
export function planAnswer(
  rival: GurpsCharacter,
  { ability, margin }: Challenge,
): { side: Sum; odds: Odds } | string {
  const numbers = rivalOf(rival, ability);
  const excuse = whyNoRival(rival, ability);
  if (!numbers || excuse) return excuse ?? `${rival.name} does not have ${ability}.`;
  const side = sum(
    { label: 'Skill', value: numbers.skill },
    { label: `${ability} level`, value: numbers.level },
  );
  const jams = (roll: number): boolean => winsQuickContest(margin, marginOf(side.total, roll));
  return { side, odds: oddsOf(THREE_D6, (roll) => !jams(roll)) };
}

export function answerJam(
  rival: GurpsCharacter,
  challenge: Challenge,
  by: string,
  roller: Roller,
  typed?: number,
): Outcome<GurpsCharacter> & { stopped: boolean } {
  const plan = planAnswer(rival, challenge);
  if (typeof plan === 'string') refuse(plan);
  const theirs = opposingRoll('Against Jam', plan.side, roller, typed);
  const won = winsQuickContest(challenge.margin, theirs.margin);
  return { ...faceJam(rival, challenge.ability, by, { won, theirs }), stopped: won };
}

export function answerWords({ ability }: Challenge, { stopped }: Answer, rival: string): string {
  if (stopped === null) return `${rival} had no ${ability} to jam.`;
  return stopped ? `The Jam wins: ${rival} stops using ${ability}.` : `The Jam fails: ${rival} holds out.`;
}

/** The jammer takes note of the answer. */
export function finishJam(
  before: GurpsCharacter,
  challenge: Challenge,
  answer: Answer,
  rival: string,
): Outcome<GurpsCharacter> {
  const { ability, jammer } = challenge;
  const { stopped } = answer;
  const character = playable(before);
  if (stopped !== null && before.sheet.abilities.some(({ id }) => id === jammer.abilityId))
    countAttempt(character, jammer, stopped);
  const tone = stopped ? 'success' : 'failure';
  const events = [resultEvent(character, answerWords(challenge, answer, rival), tone)];
  const verdict = stopped === null ? 'Nothing to jam' : stopped ? 'Won' : 'Lost';
  return { character, report: report('power', `Jam ${ability}`, { power: ability, tone, verdict, events }) };
}
