import { playable } from '~/rules/common/character';
import type { Roller, TypedDice } from '~/rules/common/dice/dice';
import type { Odds } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import { type GameEvent, type Outcome, report } from '~/rules/common/report';
import { type NamedModifier, namedModifiers, type Sum, sumOf } from '~/rules/common/rolls/modifiers';
import { checkSpan, duration } from '~/rules/common/time/time';
import { happening } from '~/rules/gurps/play/events';
import { besides, isCrippled } from '~/rules/gurps/play/status';
import { forcedOdds, successRoll, type Tested } from '~/rules/gurps/rolls/check-odds';
import { attributeNow } from '~/rules/gurps/rolls/sheet-rolls';
import type { CripplingCheck, GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import type { Ability } from './ability';

/** Notes on a playable character that a critical failure owes a check. It is rolled apart, so that real dice can be used. */
export function callForCheck(character: GurpsCharacter, check: CripplingCheck): GameEvent {
  character.play.checksDue.push(check);
  return happening(character, 'The critical failure calls for a crippling check.', 'criticalFailure');
}

/** One check for each critical failure among the rolls made with an ability. */
export const callForChecks = (
  character: GurpsCharacter,
  { id, skillId }: Ability,
  rolls: (Tested | null | undefined)[],
): GameEvent[] =>
  rolls.flatMap((roll) =>
    roll?.degree === 'criticalFailure' ? callForCheck(character, { skillId, abilityId: id }) : [],
  );

type CheckRequest = {
  /** Which of the check's `abilities` is at stake. The first, unless given. */
  abilityId?: string;
  modifiers?: readonly NamedModifier[];
  dice?: TypedDice;
};

type CheckPlan = { abilities: Ability[]; level: Sum; odds: Odds };

/** The oldest check that is due, if any. The ability used comes first, then the others of its skill. */
export function planCheck(character: GurpsCharacter, request: CheckRequest = {}): CheckPlan | null {
  const { sheet, play } = character;
  const [check] = play.checksDue;
  if (!check) return null;
  const level = sumOf([
    ...attributeNow(character, 'will', 'Crippling check').parts,
    ...namedModifiers(character, request, 'crippling'),
  ]);
  const abilities = [
    ...sheet.abilities.filter(({ id }) => id === check.abilityId),
    ...sheet.abilities.filter(({ id, skillId }) => id !== check.abilityId && skillId === check.skillId),
  ];
  return { abilities, level, odds: forcedOdds(level.total) };
}

function withoutOldestCheck(before: GurpsCharacter): GurpsCharacter {
  const character = playable(before);
  if (!character.play.checksDue.shift()) refuse('No crippling check is due.');
  return character;
}

function markCrippled({ play }: GurpsCharacter, abilityId: string, until: number | null): void {
  play.kept = besides(play.kept, abilityId);
  play.crippled = [...besides(play.crippled, abilityId), { abilityId, until }];
}

export function rollCheck(
  before: GurpsCharacter,
  request: CheckRequest,
  roller: Roller,
): Outcome<GurpsCharacter> {
  const { abilities, level } = planCheck(before, request) ?? refuse('No crippling check is due.');
  const character = withoutOldestCheck(before);
  const ability = abilities.find((row) => row.id === request.abilityId) ?? abilities[0];
  const roll = successRoll('Crippling check', level, roller, request.dice?.crippling);
  const crippled = roll.success ? undefined : ability;
  if (crippled) markCrippled(character, crippled.id, null);
  const event = crippled
    ? happening(character, `${crippled.name} is crippled until a time that the GM names.`, 'crippled')
    : happening(character, 'Nothing is crippled.', 'recovered');
  return {
    character,
    report: report('roll', 'Crippling check', {
      power: ability?.name ?? null,
      verdict: crippled ? 'Crippled' : 'Not crippled',
      tone: event.tone,
      rolls: [roll.record],
      events: [event],
    }),
  };
}

export const waiveCheck = (before: GurpsCharacter): Outcome<GurpsCharacter> => ({
  character: withoutOldestCheck(before),
  report: report('note', 'Waive crippling check'),
});

/** Cripples an ability by hand, or names how long that lasts from now. Null leaves the time open. */
export function cripple(
  before: GurpsCharacter,
  abilityId: string,
  seconds: number | null,
): Outcome<GurpsCharacter> {
  const { name } = abilityById(before.sheet, abilityId);
  if (seconds !== null) checkSpan(before.play.clock, seconds);
  const character = playable(before);
  markCrippled(character, abilityId, seconds === null ? null : before.play.clock + seconds);
  const title = `Cripple ${name}${seconds === null ? '' : ` for ${duration(seconds)}`}`;
  return { character, report: report('power', title, { power: name }) };
}

export function restore(before: GurpsCharacter, abilityId: string): Outcome<GurpsCharacter> {
  const { name } = abilityById(before.sheet, abilityId);
  if (!isCrippled(before, abilityId)) refuse(`${name} is not crippled.`);
  const crippled = besides(before.play.crippled, abilityId);
  return {
    character: { ...before, play: { ...before.play, crippled } },
    report: report('power', `Restore ${name}`, { power: name }),
  };
}
