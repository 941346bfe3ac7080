import { type Character, nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { isDown } from '~/rules/common/effects/conditions';
import type { Readings } from '~/rules/common/report';
import { counted, listed } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import type { Encounter, Tally } from './schema';

/** How someone in the fight stands now. */
type Snapshot = { id: string; name: string; readings: Readings; down: boolean };

const wounds = ({ hp = 0, subdual = 0 }: Readings): number => subdual - hp;
const drain = (readings: Readings): number => readings.drain ?? 0;
const spentQp = ({ qp = 0, reserve = 0 }: Readings): number => -qp - reserve;

function countedIn(tally: Tally | undefined, { id, name, readings, down }: Snapshot): Tally {
  if (!tally) return { id, name, readings, damage: 0, drain: 0, qp: 0, fell: down };
  const grown = (total: number, measure: (of: Readings) => number): number =>
    Math.min(LIMITS.amount, total + Math.max(0, measure(readings) - measure(tally.readings)));
  return {
    id,
    name,
    readings,
    damage: grown(tally.damage, wounds),
    drain: grown(tally.drain, drain),
    qp: grown(tally.qp, spentQp),
    fell: tally.fell || down,
  };
}

/**
 * Adds what each has lost since they were last counted. It reads meters and not journals, because a linked
 * player's journal never leaves their tablet.
 */
export function withTallies(encounter: Encounter, snapshots: Snapshot[]): Encounter {
  const tallies = new Map(encounter.tallies.map((tally) => [tally.id, tally]));
  for (const now of snapshots) tallies.set(now.id, countedIn(tallies.get(now.id), now));
  return { ...encounter, tallies: [...tallies.values()] };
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

export const withCounted = (encounter: Encounter, characters: Character[]): Encounter =>
  withTallies(
    encounter,
    characters.map((character) => ({
      id: character.id,
      name: nameOf(character),
      readings: rulesOf(character).readings(character),
      down: rulesOf(character).conditions(character).some(isDown),
    })),
  );
