import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { amount, flag, id, int, name, rows } from '~/rules/common/data/fields';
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
  /** Kept off the players' tablets. */
  hidden: flag,
});
export type Fighter = v.InferOutput<typeof Fighter>;

/** What the fight has cost someone so far. */
const Tally = v.object({
  id,
  name,
  /** Their meters when they were last counted. */
  readings: Readings,
  damage: amount,
  drain: amount,
  qp: amount,
  fell: flag,
});
export type Tally = v.InferOutput<typeof Tally>;

export const Encounter = v.object({
  format: v.literal(FORMAT),
  id,
  round: int(1, LIMITS.amount),
  /** Whose turn it is. Null when nobody is left to take one. */
  currentId: v.nullable(id),
  /** In turn order. */
  fighters: rows(Fighter),
  /** Of everyone who has been in the fight, even if they have left. */
  tallies: rows(Tally),
});
export type Encounter = v.InferOutput<typeof Encounter>;

/** The same fight among other characters, such as the copies that an import made. */
export const withIds = (encounter: Encounter, idOf: (id: string) => string): Encounter => ({
  ...encounter,
  currentId: encounter.currentId && idOf(encounter.currentId),
  fighters: encounter.fighters.map((fighter) => ({ ...fighter, id: idOf(fighter.id) })),
  tallies: encounter.tallies.map((tally) => ({ ...tally, id: idOf(tally.id) })),
});

export const findFighter = ({ fighters }: Encounter, id: string | null): Fighter | undefined =>
  fighters.find((fighter) => fighter.id === id);
