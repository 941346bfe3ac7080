import { FORMAT } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { withCommas } from '~/rules/common/words';
import { type Encounter, type Fighter, findAbsentee, findFighter, type Initiative } from './schema';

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

const byPlace = (fighters: Fighter[]): Fighter[] => fighters.toSorted((a, b) => a.place - b.place);

/** Everyone who has a place, in order, whether they are there or have left. */
const placeHolders = ({ fighters, absent = [] }: Encounter, exceptId?: string): Fighter[] =>
  byPlace([...fighters, ...absent].filter(({ id }) => id !== exceptId));

/** A free place just ahead of the holder at `index`, or after them all. It leaves room for others `toCome`. */
function placeAt(holders: Fighter[], index: number, toCome = 0): number {
  const above = holders[index - 1]?.place;
  const below = holders[index]?.place;
  if (above === undefined) return (below ?? 2) - 1;
  return below === undefined ? above + 1 : above + (below - above) / (toCome + 2);
}

function placeFor(encounter: Encounter, { id, initiative }: Entrant, toCome = 0): number {
  const holders = placeHolders(encounter, id);
  const index = holders.findIndex((other) => goesBefore(initiative, other.initiative));
  return placeAt(holders, index < 0 ? holders.length : index, toCome);
}

const withFighter = (encounter: Encounter, fighter: Fighter): Fighter[] =>
  byPlace([...without(encounter, fighter.id), fighter]);

/** The place that this round has come to. Null if it has only just begun. */
export const placeReached = (encounter: Encounter): number | null =>
  (findFighter(encounter, encounter.currentId) ?? placeHolders(encounter).findLast(hasStarted(encounter)))
    ?.place ?? null;

const hasStarted =
  (encounter: Encounter) =>
  ({ id, begun, acted }: Fighter): boolean =>
    (begun || acted) && (findAbsentee(encounter, id)?.round ?? encounter.round) === encounter.round;

const firstWaiting = (fighters: Fighter[], isSkipped: IsSkipped): string | null =>
  fighters.find(({ id, acted }) => !acted && !isSkipped(id))?.id ?? null;

/** Until someone has done something, results are still coming in, and the turn is whoever's is highest. */
const isSettling = (encounter: Encounter): boolean =>
  encounter.round === 1 && !placeHolders(encounter).some(({ acted, played }) => acted || played);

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

const NEW_ROUND = { begun: false, acted: false, played: false };

/** Gives the turn to the first who has not had one, or else to the first of a new round. */
function handedOn(encounter: Encounter, isSkipped: IsSkipped): Encounter {
  const currentId = firstWaiting(encounter.fighters, isSkipped);
  if (currentId !== null) return { ...encounter, currentId };
  const fighters = encounter.fighters.map((fighter) => ({ ...fighter, ...NEW_ROUND }));
  return { ...encounter, round: encounter.round + 1, fighters, currentId: firstWaiting(fighters, isSkipped) };
}

export function nextTurn(encounter: Encounter, isSkipped: IsSkipped): Encounter {
  const fighters = encounter.fighters.map((fighter) =>
    fighter.id === encounter.currentId ? { ...fighter, acted: true } : fighter,
  );
  return handedOn({ ...encounter, fighters }, isSkipped);
}

/** How someone stands on entering. Whoever left in this very round has just the turn that they had. */
function entering(encounter: Encounter, entrant: Entrant, toCome: number): Fighter {
  const { round, ...left } = findAbsentee(encounter, entrant.id) ?? {
    ...entrant,
    ...NEW_ROUND,
    place: placeFor(encounter, entrant, toCome),
    round: null,
  };
  const fighter = { ...left, hidden: entrant.hidden ?? left.hidden ?? false };
  if (round === encounter.round) return fighter;
  const hasGoneBy = !isSettling(encounter) && fighter.place < (placeReached(encounter) ?? -Infinity);
  return { ...fighter, ...NEW_ROUND, acted: hasGoneBy };
}

/** Whether someone left in the middle of their turn, and nobody after them has done anything since. */
const resumes = (encounter: Encounter, { begun, acted, place }: Fighter): boolean =>
  begun &&
  !acted &&
  place < (placeReached(encounter) ?? -Infinity) &&
  !encounter.fighters.some((other) => other.place > place && (other.played || (other.begun && other.acted)));

/** Someone whose place has already gone by waits for the next round. Someone who comes back has their old place. */
export function join(encounter: Encounter, entrants: Entrant[], isSkipped: IsSkipped): Encounter {
  const arriving = entrants.filter(({ id }) => !findFighter(encounter, id));
  if (encounter.tallies.length + arriving.length > LIMITS.rows) {
    refuse(`At most ${withCommas(LIMITS.rows)} characters can take part in one fight.`);
  }
  // The hidden come last, so that they leave no gap in the places that linked tablets are told.
  const queue = arriving.toSorted(
    (a, b) => Number(!!a.hidden) - Number(!!b.hidden) || (goesBefore(a.initiative, b.initiative) ? -1 : 1),
  );
  let joined = encounter;
  for (const [index, entrant] of queue.entries()) {
    const fighter = entering(joined, entrant, queue.length - index - 1);
    joined = {
      ...joined,
      fighters: withFighter(joined, fighter),
      absent: joined.absent?.filter(({ id }) => id !== fighter.id) ?? [],
      currentId: resumes(joined, fighter) && !isSkipped(fighter.id) ? fighter.id : joined.currentId,
    };
  }
  return reordered(joined, joined.fighters, isSkipped);
}

/** Leaving hands the turn on, but never ends the round: that would cost a turn to someone who comes straight back. */
export function leave(encounter: Encounter, id: string, isSkipped: IsSkipped): Encounter {
  const { round, absent = [], currentId } = encounter;
  const fighters = without(encounter, id);
  return {
    ...encounter,
    fighters,
    absent: [...absent, { ...fighterOf(encounter, id), round }],
    currentId: id === currentId ? firstWaiting(fighters, isSkipped) : currentId,
  };
}

/** A typed result. Whoever has had this round's turn gets no other, and whoever has not still gets it. */
export function setScore(encounter: Encounter, id: string, score: number, isSkipped: IsSkipped): Encounter {
  const old = fighterOf(encounter, id);
  const fighter = { ...old, initiative: { ...old.initiative, score } };
  const fighters = withFighter(encounter, { ...fighter, place: placeFor(encounter, fighter) });
  return reordered(encounter, fighters, isSkipped);
}

/** Someone who is moved takes the initiative of the one they pass, so that later arrivals still sort well. */
function movedTo(encounter: Encounter, id: string, index: number): Fighter[] {
  const fighter = fighterOf(encounter, id);
  const passed = encounter.fighters[index];
  if (!passed || passed === fighter) return encounter.fighters;
  const sameTier = passed.initiative.tier === fighter.initiative.tier;
  const holders = placeHolders(encounter, id);
  return withFighter(encounter, {
    ...fighter,
    initiative: (sameTier ? passed : fighter).initiative,
    place: placeAt(holders, holders.indexOf(passed) + Number(passed.place > fighter.place)),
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

export const setHidden = (encounter: Encounter, id: string, hidden: boolean): Encounter => ({
  ...encounter,
  fighters: withFighter(encounter, { ...fighterOf(encounter, id), hidden }),
});

/** The rounds in which something happened. A fight that is ended at the top of round 3 lasted 2. */
export function roundsFought(encounter: Encounter): number {
  const isUnderWay = placeHolders(encounter)
    .filter(hasStarted(encounter))
    .some(({ begun, acted, played }) => played || (begun && acted));
  return isUnderWay ? encounter.round : Math.max(1, encounter.round - 1);
}

/** The order as players may see it. */
export const visibleOrder = ({ fighters }: Encounter): Fighter[] => fighters.filter(({ hidden }) => !hidden);
