import * as v from 'valibot';
import { gameTime, id, int, list, name, score, signedAmount, string, text } from './data/fields';
import { LIMITS } from './data/limits';
import { EVENT_TONES, EventKind, isGrave, Tone } from './events';
import { Modifier } from './rolls/modifiers';
import { Offer } from './rolls/offer';

/** A sentence that may quote several names. */
const line = string(2_000);

const total = int(-LIMITS.total, LIMITS.total);

export const QUANTITIES = ['drain', 'strain', 'threshold', 'subdual', 'qp', 'reserve', 'fp', 'hp'] as const;
export type Quantity = (typeof QUANTITIES)[number];

export const QUANTITY_NAMES: Record<Quantity, string> = {
  drain: 'Drain',
  strain: 'Strain',
  threshold: 'Threshold',
  subdual: 'Subdual',
  qp: 'QP',
  reserve: 'Energy Reserve',
  fp: 'FP',
  hp: 'HP',
};

/** For under a small meter. */
export const SHORT_NAMES: Record<Quantity, string> = { ...QUANTITY_NAMES, reserve: 'Reserve' };

/** What a character's meters read, or how far they moved. */
export const Readings = v.record(
  v.picklist(QUANTITIES),
  int(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
);
export type Readings = v.InferOutput<typeof Readings>;

/**
 * One roll, frozen as it fell. With `rollUnder`, the modifiers add up to `target` and `total` is the
 * natural; otherwise they are added to the natural to make `total`.
 */
export const Roll = v.object({
  label: line,
  dice: name,
  faces: list(score),
  /** Those of `faces` that did not count, as the lowest of 4d6kh3 does not. */
  dropped: v.optional(list(score)),
  natural: total,
  modifiers: list(Modifier, 3 * LIMITS.rows),
  total,
  target: v.nullable(signedAmount),
  rollUnder: v.boolean(),
  outcome: line,
  tone: Tone,
});
export type Roll = v.InferOutput<typeof Roll>;

/** Something that happened, and when. With `readings`, it is also a point on the journal's plot. */
export const GameEvent = v.object({
  kind: EventKind,
  clock: gameTime,
  text,
  tone: Tone,
  readings: v.optional(Readings),
});
export type GameEvent = v.InferOutput<typeof GameEvent>;

export const eventAt = (clock: number, kind: EventKind, text: string): GameEvent => ({
  kind,
  clock,
  text,
  tone: EVENT_TONES[kind],
});

const REPORT_KINDS = [
  'power',
  'roll',
  'tray',
  /** Initiative, and a change of place in the turn order. */
  'order',
  /** One character's result landing on another: the target's side, and the attacker's. */
  'result',
  'landed',
  'effect',
  'gear',
  'time',
  'meditation',
  'pool',
  'gestalt',
  'sheet',
  'note',
  'data',
] as const;

/** What one action did to one character. */
export const Report = v.object({
  kind: v.picklist(REPORT_KINDS),
  /** Names the action, and so its undo step: "Force Ward", "10 minutes". */
  title: line,
  /** The power or ability concerned. */
  power: v.nullable(name),
  tone: Tone,
  rolls: list(Roll),
  events: list(GameEvent),
  /** How it came out, in a word or three: "Hit", "Miss", "Won by 2". */
  verdict: v.optional(name),
  offer: v.optional(Offer),
  /** A full attack has these in its place. */
  offers: v.optional(list(Offer)),
  /** What got through to a target: "3 damage and Dazed for 1 round". */
  landed: v.optional(line),
  /** It is the player's word that the roll before it worked. */
  confirms: v.optional(v.boolean()),
  /** Whoever may make an attack of opportunity. `id` is for a foe who is a stored character. */
  provoked: v.optional(list(v.object({ name, id: v.optional(id) }))),
});
export type Report = v.InferOutput<typeof Report>;

/** A report takes its action's tone, unless something grave came of it. */
export const report = (kind: Report['kind'], title: string, details: Partial<Report> = {}): Report => ({
  kind,
  title,
  power: null,
  rolls: [],
  events: [],
  ...details,
  tone: details.events?.some(isGrave) ? 'danger' : (details.tone ?? 'plain'),
});

export const offersOf = ({ offer, offers }: Pick<Report, 'offer' | 'offers'>): Offer[] =>
  offers ?? (offer ? [offer] : []);

/** What every rule returns, unless it throws a Refusal. The character passed in is never changed. */
export type Outcome<C> = { character: C; report: Report };

/** A character after some consequence has been worked out, and what there is to tell of it. */
export type Aftermath<C> = { character: C; events: GameEvent[] };
