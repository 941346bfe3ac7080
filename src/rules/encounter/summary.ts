import { type Character, nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { isDown } from '~/rules/common/effects/conditions';
import type { Readings } from '~/rules/common/report';
import { counted, listed } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { type Encounter, findFighter, type Tally } from './schema';

const spentQp = ({ qp = 0, reserve = 0 }: Readings): number => -qp - reserve;

/** A tally that counts on from how the character stands now. */
function openTally(character: Character, soFar?: Tally): Tally & Required<Pick<Tally, 'seen'>> {
  const rules = rulesOf(character);
  const { clock, healed = 0, falls = 0, actions = 0 } = character.play;
  return {
    damage: 0,
    drain: 0,
    qp: 0,
    ...soFar,
    id: character.id,
    name: nameOf(character),
    readings: rules.readings(character),
    seen: { wounds: rules.wounds(character) + healed, falls, actions, clock },
    fell: soFar?.fell ?? false,
  };
}

function countedOn(tally: Tally, character: Character): Tally {
  const now = openTally(character, tally);
  const { readings, seen = now.seen } = tally;
  const grown = (total: number, by: number): number => Math.min(LIMITS.amount, total + Math.max(0, by));
  return {
    ...now,
    damage: grown(tally.damage, now.seen.wounds - seen.wounds),
    drain: grown(tally.drain, (now.readings.drain ?? 0) - (readings.drain ?? 0)),
    qp: grown(tally.qp, spentQp(now.readings) - spentQp(readings)),
    fell: tally.fell || now.seen.falls > seen.falls || rulesOf(character).conditions(character).some(isDown),
  };
}

function withTallies(
  encounter: Encounter,
  characters: Character[],
  revise: (character: Character, tally: Tally | undefined) => Tally,
): Encounter {
  const tallies = new Map(encounter.tallies.map((tally) => [tally.id, tally]));
  for (const character of characters) tallies.set(character.id, revise(character, tallies.get(character.id)));
  return { ...encounter, tallies: [...tallies.values()] };
}

/** Starts counting for those who enter. What befell them outside the fight is no part of it. */
export const withEntrants = (encounter: Encounter, entrants: Character[]): Encounter =>
  withTallies(encounter, entrants, openTally);

/**
 * Adds what each has lost since they were last counted.
 * It reads characters and not journals, because a linked player's journal never leaves their tablet.
 */
export const withCosts = (encounter: Encounter, characters: Character[]): Encounter =>
  withTallies(encounter, characters, (one, tally) => countedOn(tally ?? openTally(one), one));

/** Counts the fighters' costs, and notes whether the turn has been played. */
export function withCounted(encounter: Encounter, characters: Character[]): Encounter {
  const fighting = characters.filter(({ id }) => findFighter(encounter, id));
  const after = withCosts(encounter, fighting);
  const played = encounter.tallies.some(({ id, damage, drain, qp, seen }, index) => {
    const now = after.tallies[index] as Tally;
    const hasCost = now.damage > damage || now.drain > drain || now.qp > qp;
    return hasCost || (id === encounter.currentId && now.seen?.actions !== seen?.actions);
  });
  const fighters = after.fighters.map((fighter) =>
    played && fighter.id === encounter.currentId ? { ...fighter, played } : fighter,
  );
  return { ...after, fighters };
}

function costs({ damage, drain, qp }: Tally): string {
  const parts = [damage && `took ${damage} damage`, drain && `gained ${drain} Drain`, qp && `spent ${qp} QP`];
  return listed(parts.filter((part) => part !== 0));
}

/** The fight in a few plain lines. */
export function summaryLines({ round, tallies }: Encounter): string[] {
  const fallen = tallies.filter(({ fell }) => fell).map(({ name }) => name);
  return [
    `The fight lasted ${counted(round, 'round')}.`,
    fallen.length > 0 ? `${listed(fallen)} fell.` : 'Nobody fell.',
    ...tallies.filter(costs).map((tally) => `${tally.name} ${costs(tally)}.`),
  ];
}
