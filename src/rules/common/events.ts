import * as v from 'valibot';

export const Tone = v.picklist(['plain', 'success', 'failure', 'danger']);
export type Tone = v.InferOutput<typeof Tone>;

/** Every kind of event, and the tone that it is shown in. */
export const EVENT_TONES = {
  info: 'plain',
  /** A player's own note. */
  written: 'plain',
  /** An attack did not reach the character. */
  missed: 'plain',
  damaged: 'plain',
  healed: 'plain',
  effectBegan: 'plain',
  effectEnded: 'plain',
  powerEnded: 'plain',
  rollDue: 'plain',
  recovered: 'success',
  cameRound: 'success',
  stabilised: 'success',
  /** Something asked for could not be done, or went badly. */
  setback: 'failure',
  missedDay: 'failure',
  weakened: 'failure',
  stunned: 'failure',
  criticalFailure: 'danger',
  crippled: 'danger',
  lapsed: 'danger',
  passedOut: 'danger',
  knockedOut: 'danger',
  dying: 'danger',
  died: 'danger',
} as const satisfies Record<string, Tone>;

export type EventKind = keyof typeof EVENT_TONES;
export const EventKind = v.picklist(Object.keys(EVENT_TONES) as EventKind[]);

type Test = (event: { kind: EventKind }) => boolean;

const among =
  (...kinds: EventKind[]): Test =>
  ({ kind }) =>
    kinds.includes(kind);

const FALLS: EventKind[] = ['passedOut', 'knockedOut', 'dying', 'died'];
const GRAVE: EventKind[] = [...FALLS, 'lapsed', 'crippled', 'criticalFailure'];

/** The character went down. */
export const isFall = among(...FALLS);

/** Worth a warning beforehand. */
export const isGrave = among(...GRAVE);

/** Worth telling afterwards. */
export const isMishap = among(...GRAVE, 'setback', 'missedDay', 'weakened', 'stunned');
