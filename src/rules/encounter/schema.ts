import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { amount, flag, gameTime, id, int, list, name, rows } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { Readings } from '~/rules/common/report';

/** The id of the encounter that is fought with no group chosen. Any other has its group's id. */
export const EVERYONE = 'everyone';

const fraction = v.pipe(v.number(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount));

/** What the order is sorted by. */
const Initiative = v.object({
  /** Where systems fight each other, the lower tier goes first. */
  tier: amount,
  /** A d20 initiative roll, or GURPS Basic Speed. */
  score: fraction,
  tieBreak: fraction,
  /** A roll that settles the ties left. */
  luck: amount,
});
export type Initiative = v.InferOutput<typeof Initiative>;

/**
 * Rises along the order, and never changes when others come, go or move. An effect remembers the place
 * at which it began, so it ends on time even when nobody stands there any more.
 */
export const Place = fraction;

const Fighter = v.object({
  /** The character's id. */
  id,
  initiative: Initiative,
  place: Place,
  /** This round's turn has come to them, though they may have put it off. */
  begun: flag,
  /** Has had this round's turn, or joined too late for it. */
  acted: flag,
  /** Something has been rolled, or has cost someone, in this round's turn. */
  played: v.optional(flag),
  /** Kept off the players' tablets. For an NPC, it follows their own `hidden`. */
  hidden: flag,
});
export type Fighter = v.InferOutput<typeof Fighter>;

const round = int(1, LIMITS.amount);

/** Someone who left, as they were in that `round`. */
const Absentee = v.object({ ...Fighter.entries, round });
export type Absentee = v.InferOutput<typeof Absentee>;

const count = int(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** What the fight has cost someone so far. */
const Tally = v.object({
  id,
  name,
  /** Their meters when they were last counted. */
  readings: Readings,
  /** Their counters and clock at that time. `wounds` includes those that were healed. */
  seen: v.optional(v.object({ wounds: count, falls: amount, actions: amount, clock: gameTime })),
  damage: amount,
  drain: amount,
  qp: amount,
  fell: flag,
});
export type Tally = v.InferOutput<typeof Tally>;

export const Encounter = v.object({
  format: v.literal(FORMAT),
  id,
  round,
  /** Whose turn it is. Null when nobody is left to take one. */
  currentId: v.nullable(id),
  /** In turn order. */
  fighters: rows(Fighter),
  /** Their places are kept for them. */
  absent: v.optional(rows(Absentee)),
  /** Of everyone who has been in the fight, even if they have left. */
  tallies: rows(Tally),
  /** The prepared encounters that its foes came from. */
  packIds: v.optional(list(id)),
  /** It has ended, with nobody left in it, and is kept for its summary. `round` is then how many were fought. */
  over: v.optional(flag),
});
export type Encounter = v.InferOutput<typeof Encounter>;

/** The same fight, with each of its lists of characters revised. */
const withLists = (
  encounter: Encounter,
  revise: <R extends { id: string }>(rows: R[]) => R[],
): Encounter => ({
  ...encounter,
  fighters: revise(encounter.fighters),
  ...(encounter.absent && { absent: revise(encounter.absent) }),
  tallies: revise(encounter.tallies),
});

/** The same fight among other characters, such as the copies that an import made. */
export const withIds = (encounter: Encounter, idOf: (id: string) => string): Encounter => ({
  ...withLists(encounter, (all) => all.map((row) => ({ ...row, id: idOf(row.id) }))),
  currentId: encounter.currentId && idOf(encounter.currentId),
});

/** The same fight, as if only some had ever been in it. */
export function among(encounter: Encounter, stays: (id: string) => boolean): Encounter {
  const rest = withLists(encounter, (all) => all.filter(({ id }) => stays(id)));
  const { fighters, currentId } = rest;
  if (currentId === null || stays(currentId)) return rest;
  return { ...rest, currentId: (fighters.find(({ acted }) => !acted) ?? fighters[0])?.id ?? null };
}

export const findAbsentee = ({ absent }: Encounter, id: string): Absentee | undefined =>
  absent?.find((absentee) => absentee.id === id);

export const findFighter = ({ fighters }: Encounter, id: string | null): Fighter | undefined =>
  fighters.find((fighter) => fighter.id === id);
