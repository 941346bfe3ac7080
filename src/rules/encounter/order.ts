import { FORMAT } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import type { Encounter, Fighter, Initiative } from './schema';
import { findFighter } from './schema';

export type Entrant = Pick<Fighter, 'id' | 'initiative'> & { hidden?: boolean };

/** Whether someone's turn is passed over, as the dead's is. */
export type IsSkipped = (id: string) => boolean;

export const newEncounter = (id: string): Encounter => ({
  format: FORMAT,
  id,
  round: 1,
  currentId: null,
  fighters: [],
  tallies: [],
});

const fighterOf = (encounter: Encounter, id: string | null): Fighter =>
  findFighter(encounter, id) ?? refuse('That character is no longer in the fight.');

const without = ({ fighters }: Encounter, id: string): Fighter[] =>
  fighters.filter((fighter) => fighter.id !== id);

const goesBefore = (a: Initiative, b: Initiative): boolean =>
  (b.tier - a.tier || a.score - b.score || a.tieBreak - b.tieBreak || a.luck - b.luck) > 0;

function indexFor(fighters: Fighter[], initiative: Initiative): number {
  const index = fighters.findIndex((other) => goesBefore(initiative, other.initiative));
  return index < 0 ? fighters.length : index;
}

function inserted(fighters: Fighter[], index: number, fighter: Omit<Fighter, 'place'>): Fighter[] {
  const above = fighters[index - 1]?.place;
  const below = fighters[index]?.place;
  const place =
    above === undefined ? (below ?? 2) - 1 : below === undefined ? above + 1 : (above + below) / 2;
  return fighters.toSpliced(index, 0, { ...fighter, place });
}

const firstWaiting = (fighters: Fighter[], isSkipped: IsSkipped): string | null =>
  fighters.find(({ id, acted }) => !acted && !isSkipped(id))?.id ?? null;

/** Until the first turn has been taken, results are still coming in, and the turn is whoever's is highest. */
const isSettling = ({ round, fighters }: Encounter): boolean =>
  round === 1 && !fighters.some(({ acted }) => acted);

/** A new order takes the turn from nobody who has begun it. */
function reordered(encounter: Encounter, fighters: Fighter[], isSkipped: IsSkipped): Encounter {
  const open = isSettling(encounter) || encounter.currentId === null;
  const currentId = open ? firstWaiting(fighters, isSkipped) : encounter.currentId;
  // Whoever led only until more results came in has not begun a turn after all.
  const isDisplaced = ({ id }: Fighter): boolean => id === encounter.currentId && id !== currentId;
  return {
    ...encounter,
    fighters: fighters.map((fighter) => (isDisplaced(fighter) ? { ...fighter, begun: false } : fighter)),
    currentId,
  };
}

/** Gives the turn to the first who has not had one, or else to the first of a new round. */
function handedOn(encounter: Encounter, isSkipped: IsSkipped): Encounter {
  const currentId = firstWaiting(encounter.fighters, isSkipped);
  if (currentId !== null) return { ...encounter, currentId };
  const fighters = encounter.fighters.map((fighter) => ({ ...fighter, begun: false, acted: false }));
  return { ...encounter, round: encounter.round + 1, fighters, currentId: firstWaiting(fighters, isSkipped) };
}

export function nextTurn(encounter: Encounter, isSkipped: IsSkipped): Encounter {
  const fighters = encounter.fighters.map((fighter) =>
    fighter.id === encounter.currentId ? { ...fighter, acted: true } : fighter,
  );
  return handedOn({ ...encounter, fighters }, isSkipped);
}

/** Someone whose place has already gone by waits for the next round. */
export function join(encounter: Encounter, entrants: Entrant[], isSkipped: IsSkipped): Encounter {
  const fresh = entrants.filter(({ id }) => !findFighter(encounter, id));
  if (encounter.tallies.length + fresh.length > LIMITS.rows) {
    refuse(`At most ${LIMITS.rows.toLocaleString('en')} characters can take part in one fight.`);
  }
  const inOrder = fresh.toSorted((a, b) => (goesBefore(a.initiative, b.initiative) ? -1 : 1));
  const settling = isSettling(encounter);
  let { fighters } = encounter;
  for (const entrant of inOrder) {
    const index = indexFor(fighters, entrant.initiative);
    const acted = !settling && index <= fighters.findIndex(({ id }) => id === encounter.currentId);
    fighters = inserted(fighters, index, { hidden: false, ...entrant, begun: false, acted });
  }
  return reordered(encounter, fighters, isSkipped);
}

export function leave(encounter: Encounter, id: string, isSkipped: IsSkipped): Encounter {
  const rest = { ...encounter, fighters: without(encounter, id) };
  return id === encounter.currentId ? handedOn(rest, isSkipped) : rest;
}

/** A typed result. Whoever has had this round's turn gets no other, and whoever has not still gets it. */
export function setScore(encounter: Encounter, id: string, score: number, isSkipped: IsSkipped): Encounter {
  const fighter = fighterOf(encounter, id);
  const initiative = { ...fighter.initiative, score };
  const others = without(encounter, id);
  const fighters = inserted(others, indexFor(others, initiative), { ...fighter, initiative });
  return reordered(encounter, fighters, isSkipped);
}

/** Someone who is moved takes the initiative of the one they pass, so that later arrivals still sort well. */
function movedTo(encounter: Encounter, id: string, index: number): Fighter[] {
  const fighter = fighterOf(encounter, id);
  const passed = encounter.fighters[index];
  if (!passed || passed === fighter) return encounter.fighters;
  const sameTier = passed.initiative.tier === fighter.initiative.tier;
  return inserted(without(encounter, id), index, {
    ...fighter,
    initiative: (sameTier ? passed : fighter).initiative,
  });
}

/** Puts someone where `otherId` now stands, and shifts that one toward where they came from. */
export function move(encounter: Encounter, id: string, otherId: string, isSkipped: IsSkipped): Encounter {
  const index = encounter.fighters.indexOf(fighterOf(encounter, otherId));
  return reordered(encounter, movedTo(encounter, id, index), isSkipped);
}

/** The one whose turn it is goes to the end of the round, and keeps their turn until then. */
export function delay(encounter: Encounter, isSkipped: IsSkipped): Encounter {
  const { id } = fighterOf(encounter, encounter.currentId);
  const delayed = handedOn(
    { ...encounter, fighters: movedTo(encounter, id, encounter.fighters.length - 1) },
    isSkipped,
  );
  return delayed.currentId === id ? refuse('Nobody else is left to act this round.') : delayed;
}

/** Someone who is still to act steps in ahead of the one whose turn it is. */
export function actNow(encounter: Encounter, id: string): Encounter {
  if (fighterOf(encounter, id).acted) refuse('They have had their turn this round.');
  const current = encounter.fighters.indexOf(fighterOf(encounter, encounter.currentId));
  const isLater = encounter.fighters.indexOf(fighterOf(encounter, id)) > current;
  return {
    ...encounter,
    fighters: isLater ? movedTo(encounter, id, current) : encounter.fighters,
    currentId: id,
  };
}

export function setHidden(encounter: Encounter, id: string, hidden: boolean): Encounter {
  const index = encounter.fighters.indexOf(fighterOf(encounter, id));
  return { ...encounter, fighters: encounter.fighters.with(index, { ...fighterOf(encounter, id), hidden }) };
}

/** The order as players may see it. */
export const visibleOrder = ({ fighters }: Encounter): Fighter[] => fighters.filter(({ hidden }) => !hidden);
