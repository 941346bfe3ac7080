// The side of a Jam that is rolled by the psi whose use it would stop.
import * as v from 'valibot';
import { playable } from '~/rules/common/character';
import { rollFields } from '~/rules/common/commands';
import { name, signedAmount } from '~/rules/common/data/fields';
import { type Roller, THREE_D6 } from '~/rules/common/dice/dice';
import { type Odds, oddsOf } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, type Report, report } from '~/rules/common/report';
import { modifiersFor, type NamedModifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { sameName } from '~/rules/common/words';
import { psiSkillNow } from '~/rules/gurps/body/effects';
import { resultEvent } from '~/rules/gurps/play/events';
import { besides, incapacity, isCrippled, isUnconscious } from '~/rules/gurps/play/status';
import { marginOf, opposingRoll, winsQuickContest } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { skillLevel, skillOf, skillOrDefault } from '~/rules/gurps/sheet/numbers';
import type { Ability, Skill } from './ability';
import { callForChecks } from './crippling';
import { isJammed, levelNow } from './level-now';

/** The other psi's skill with the ability, and their level in it. */
export const RivalNumbers = v.object({ skill: signedAmount, level: signedAmount });
export type RivalNumbers = v.InferOutput<typeof RivalNumbers>;

export const rivalsSide = ({ skill, level }: RivalNumbers, modifiers: readonly NamedModifier[] = []): Sum =>
  sum(
    { label: 'Their skill', value: skill },
    { label: 'Their level', value: level },
    ...modifiersFor('opponent', modifiers),
  );

export const abilityNamed = ({ sheet }: GurpsCharacter, name: string): Ability | undefined =>
  sheet.abilities.find((ability) => sameName(ability.name, name));

/** With no skill, an ability is at its own level if it has one, and otherwise at default. */
export function contestSkill(sheet: GurpsSheet, ability: Ability): Skill {
  const skill = skillOrDefault(sheet, ability);
  if (skillOf(sheet, ability) || ability.rollsAt === undefined) return skill;
  return { ...skill, name: ability.name, adjustment: ability.rollsAt - skillLevel(sheet, skill).total };
}

/** A string says why they have no use of it to stop. */
export function rivalOf(
  rival: GurpsCharacter,
  abilityName: string,
): (RivalNumbers & { ability: Ability }) | string {
  const ability = abilityNamed(rival, abilityName);
  if (isUnconscious(rival)) return `${incapacity(rival)} There is nothing to jam.`;
  if (!ability) return `${rival.name} does not have ${abilityName}.`;
  const off = isCrippled(rival, ability.id) ? 'crippled' : isJammed(rival, ability.id) && 'already jammed';
  if (off) return `${rival.name}’s ${ability.name} is ${off}, so there is nothing to jam.`;
  const skill = psiSkillNow(rival, contestSkill(rival.sheet, ability)).total;
  return { ability, skill, level: levelNow(rival, ability) };
}

/** The margin of a side's roll, as its report has it. */
export const marginIn = ({ rolls: [roll] }: Report): number =>
  marginOf(roll?.target ?? 0, roll?.natural ?? 0);

export const oddsOfHolding = (side: Sum, margin: number): Odds =>
  oddsOf(THREE_D6, (natural) => !winsQuickContest(margin, marginOf(side.total, natural)));

/** `margin` is the jammer's. */
export const ResistJamRequest = v.object({ ability: name, by: name, margin: signedAmount, ...rollFields });

/** One who loses stops keeping the ability up, and an always-on ability goes off. */
export function resistJam(
  before: GurpsCharacter,
  request: v.InferOutput<typeof ResistJamRequest>,
  roller: Roller,
): Outcome<GurpsCharacter> {
  const rival = rivalOf(before, request.ability);
  if (typeof rival === 'string') refuse(rival);
  const { id, name, alwaysOn } = rival.ability;
  const theirs = opposingRoll(
    'Against Jam',
    rivalsSide(rival, request.modifiers),
    roller,
    request.dice?.opponent,
  );
  const stopped = winsQuickContest(request.margin, theirs.margin);
  const character = playable(before);
  const { play } = character;
  if (stopped) play.kept = besides(play.kept, id);
  if (stopped && alwaysOn) play.jammed = [...(play.jammed ?? []), id];
  const tone = stopped ? 'failure' : 'success';
  const text = stopped
    ? `${request.by} stops ${name} with a Jam.${alwaysOn ? ' It is off until it is activated again.' : ''}`
    : `${request.by} fails to jam ${name}.`;
  return {
    character,
    report: report('power', stopped ? `${name} jammed` : `${name} not jammed`, {
      power: name,
      tone,
      verdict: stopped ? 'Jammed' : 'Held out',
      rolls: [theirs.record],
      events: [resultEvent(character, text, tone), ...callForChecks(character, rival.ability, [theirs])],
    }),
  };
}
