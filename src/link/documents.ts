import { range } from 'es-toolkit';
import * as v from 'valibot';
import { Character, SYSTEM_NAMES, type System } from '~/rules/character';
import { identityFields } from '~/rules/common/character';
import { amount, flag, id, int, list, name, string } from '~/rules/common/data/fields';
import { Readings, Report } from '~/rules/common/report';
import { MOST_NOTES, type Note, readableNotes } from '~/schema/notes';
import type { Direction } from './topics';

export const MOST_CHARACTERS = 8;
export const MOST_DEVICES = 12;
/** The rest follow as these are confirmed. */
export const MOST_INSTRUCTIONS = 100;
export const MOST_FAILURES = 10;
export const MOST_DONE = 20;
export const MOST_HANDOVERS = 20;

const MOST_IN_PARTY = MOST_CHARACTERS * MOST_DEVICES;

const serial = int(0, Number.MAX_SAFE_INTEGER);
const sentence = string(5_000);

const notes = (most: number): v.GenericSchema<unknown[], Note[]> =>
  v.pipe(list(v.unknown(), most), v.transform(readableNotes));

const fields = v.looseObject({});

/** A character travels in two parts, so that a tap sends little. They are checked together, as a file's row is. */
const Sheet = v.nullable(
  v.object({
    digest: string(64),
    character: fields,
    /** Set if the GM handed this character over. */
    handoverId: v.optional(id),
  }),
);
const Play = v.nullable(
  v.object({
    digest: string(64),
    play: fields,
    result: v.nullable(Report),
    /** The serial of the last instruction that `play` reflects. */
    applied: v.optional(serial),
    /** The newest requests that are in effect, so that the GM's device can tell what taking one back will do. */
    done: v.optional(list(v.object({ id, before: fields, after: fields }), MOST_DONE), () => []),
  }),
);

/** From a player's device to the GM's. */
const UP = {
  /** All that is sent before the GM admits the device. */
  hello: list(name, MOST_CHARACTERS),
  progress: v.object({
    applied: serial,
    failures: list(v.object({ serial, text: sentence }), MOST_FAILURES),
    /** The ids of the handovers that the player has declined. */
    declined: v.optional(list(id, MOST_HANDOVERS), () => []),
  }),
  notes: notes(MOST_NOTES),
  goodbye: v.literal(true),
};

const Instruction = v.object({
  serial,
  requestId: id,
  slot: int(0, MOST_CHARACTERS - 1),
  title: sentence,
  /** Checked in full when its turn comes, so that one bad command does not hold up the rest. */
  command: v.nullable(v.looseObject({ type: name })),
  faces: list(v.tuple([amount, amount]), 10_000),
});

const PartyMember = v.object({
  id,
  name,
  system: v.picklist(Object.keys(SYSTEM_NAMES) as System[]),
  readings: Readings,
  maximums: Readings,
  conditions: list(sentence, 100),
  live: flag,
});
export type PartyMember = v.InferOutput<typeof PartyMember>;

const TurnOrder = v.object({
  round: amount,
  currentId: v.nullable(id),
  fighters: list(v.object({ id, name })),
});
export type TurnOrder = v.InferOutput<typeof TurnOrder>;

/** From the GM's device to a player's. */
const DOWN = {
  welcome: v.object({ status: v.picklist(['asking', 'admitted', 'turnedAway', 'removed', 'ended']), name }),
  instructions: list(Instruction, MOST_INSTRUCTIONS),
  party: list(PartyMember, MOST_IN_PARTY),
  portraits: list(v.object({ id, portrait: identityFields.portrait }), MOST_IN_PARTY),
  order: v.nullable(TurnOrder),
  notes: notes(MOST_NOTES * (MOST_DEVICES + 1)),
  /** The character that the GM is handing over. */
  handover: v.nullable(v.object({ id, character: Character })),
};

type Bodies<S extends Record<string, v.GenericSchema>> = { [N in keyof S]: v.InferOutput<S[N]> };

export type Up = Bodies<typeof UP> &
  Record<`sheet-${number}`, v.InferOutput<typeof Sheet>> &
  Record<`play-${number}`, v.InferOutput<typeof Play>>;
export type Down = Bodies<typeof DOWN>;

/** Every document's schema, by its name in a topic. */
export const DOCUMENTS: Record<Direction, ReadonlyMap<string, v.GenericSchema>> = {
  up: new Map<string, v.GenericSchema>([
    ...Object.entries(UP),
    ...range(MOST_CHARACTERS).map((slot) => [`sheet-${slot}`, Sheet] as const),
    ...range(MOST_CHARACTERS).map((slot) => [`play-${slot}`, Play] as const),
  ]),
  down: new Map(Object.entries(DOWN)),
};
