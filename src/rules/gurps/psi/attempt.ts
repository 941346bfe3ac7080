import * as v from 'valibot';
import { rollFields } from '~/rules/common/commands';
import { amount, flag, id } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { notesOf } from '~/rules/common/effects/change-index';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import { countedIn, reachOf, situationalIn } from '~/rules/common/effects/roll-changes';
import { type Modifier, namedModifiers, sumOfSome } from '~/rules/common/rolls/modifiers';
import { countedWith, offeredBy } from '~/rules/common/rolls/situations';
import { counted, figure } from '~/rules/common/words';
import { changesOf } from '~/rules/gurps/body/changes';
import { changesFor } from '~/rules/gurps/body/roll-changes';
import { besides, incapacity, isCrippled } from '~/rules/gurps/play/status';
import { LOWEST_LEVEL } from '~/rules/gurps/rolls/check-odds';
import { distancePenalty } from '~/rules/gurps/rolls/distance';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById, skillOf, skillOrDefault, skillRolled } from '~/rules/gurps/sheet/numbers';
import type { Ability, Skill, SkillAttribute } from './ability';
import { repeatedAttempt } from './cost';

export const USUAL_QP = 1;
export const USUAL_RANGE = 20;

/** What using an ability and jamming one have in common. The character's pinned modifiers count as well. */
export const AttemptRequest = v.object({
  abilityId: id,
  /** In yards. */
  distance: v.optional(amount),
  repeated: v.optional(flag),
  /** How much of the cost the Energy Reserve should pay. All that it can, unless given. */
  fromReserve: v.optional(amount),
  ...rollFields,
});
export type AttemptRequest = v.InferOutput<typeof AttemptRequest>;

export type Attempt = {
  ability: Ability;
  skill: Skill | undefined;
  /** To the main roll. */
  modifiers: Modifier[];
  /** What traits and conditions offer or warn of. */
  changes: RollChanges;
  rangeCost: Modifier;
  fp: number;
  refusal: string | null;
};

export const qpCostOf = (ability: Ability): number => (ability.alwaysOn ? 0 : (ability.qpCost ?? USUAL_QP));

export const rangeOf = (ability: Ability): number | 'unlimited' => ability.range ?? USUAL_RANGE;

export const failuresOf = ({ play }: GurpsCharacter, abilityId: string): number =>
  play.failures.find((row) => row.abilityId === abilityId)?.count ?? 0;

export const tooLowToRoll = (what: string, level: number): string | null =>
  level < LOWEST_LEVEL
    ? `${what} would be rolled against ${figure(level)}, and there is no roll below ${LOWEST_LEVEL}.`
    : null;

function rangeCostOf({ rangeCosts }: Ability, distance: number): Modifier {
  const [band] = rangeCosts.filter(({ beyond }) => distance > beyond).sort((a, b) => b.beyond - a.beyond);
  return { label: `Beyond ${counted(band?.beyond ?? 0, 'yard')}`, value: band?.qp ?? 0 };
}

function refusalOf(character: GurpsCharacter, ability: Ability, distance: number): string | null {
  const unable = incapacity(character);
  if (unable) return unable;
  if (isCrippled(character, ability.id)) return `${ability.name} is crippled.`;
  const range = rangeOf(ability);
  return range !== 'unlimited' && distance > range
    ? `Out of range: ${ability.name} reaches ${counted(range, 'yard')}.`
    : null;
}

/** An ability that is an attack takes the changes to attacks as well as those to psi. */
function changesToAbility(
  character: GurpsCharacter,
  ability: Ability,
  attribute: SkillAttribute,
  skill: string,
): RollChanges {
  const all = changesOf(character);
  const psi = changesFor(character, { kind: 'psi', attribute, names: [skill, ability.name] }, all);
  if (!ability.attack) return psi;
  const reaches = reachOf('attacks', ability.attack);
  return {
    ...psi,
    counted: [...psi.counted, ...countedIn(all, reaches)],
    situational: offeredBy(psi, { situational: situationalIn(all, reaches) }),
    reminders: notesOf(all, 'attackNote'),
  };
}

export function planAttempt(character: GurpsCharacter, request: AttemptRequest): Attempt {
  const ability = abilityById(character.sheet, request.abilityId);
  const distance = request.distance ?? 0;
  const repeat = request.repeated
    ? repeatedAttempt(character.rulings, failuresOf(character, ability.id))
    : null;
  const { attribute, name } = skillOrDefault(character.sheet, ability);
  const changes = changesToAbility(character, ability, attribute, name);
  return {
    ability,
    // A level of its own serves before a default does.
    skill: (ability.rollsAt === undefined ? skillRolled : skillOf)(character.sheet, ability),
    changes,
    modifiers: [
      ...countedWith(changes, request.situations),
      ...sumOfSome([ability.takesDistance && distancePenalty(distance)]).parts,
      ...(repeat ? [repeat.modifier] : []),
      ...namedModifiers(character, request, 'main'),
    ],
    rangeCost: rangeCostOf(ability, distance),
    fp: repeat?.fp ?? 0,
    refusal: refusalOf(character, ability, distance),
  };
}

/** On a playable character. */
export function setFailures({ play }: GurpsCharacter, abilityId: string, count: number): void {
  play.failures = besides(play.failures, abilityId);
  if (count > 0) play.failures.push({ abilityId, count: Math.min(count, LIMITS.score) });
}

/** A success clears the failures in a row, and an attempt that is not marked as a repeat starts them afresh. */
export function countAttempt(
  character: GurpsCharacter,
  { abilityId, repeated }: AttemptRequest,
  worked: boolean,
): void {
  const earlier = repeated ? Math.max(1, failuresOf(character, abilityId)) : 0;
  setFailures(character, abilityId, worked ? 0 : earlier + 1);
}
