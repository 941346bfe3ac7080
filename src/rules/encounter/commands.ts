import * as v from 'valibot';
import { command } from '~/rules/common/commands';
import { flag, gameTime } from '~/rules/common/data/fields';
import type { Report } from '~/rules/common/report';
import { ACTIVITIES } from '~/rules/common/time/time';
import { Place } from './schema';

/** What the table tells a character of any system. */
export const EncounterCommand = v.variant('type', [
  /** Someone who comes `back` passes the rounds that they missed, up to that clock and that place in the order. */
  command('joinEncounter', { back: v.optional(v.object({ clock: gameTime, place: v.nullable(Place) })) }),
  /** While the fight goes on `without` them from that place, their effects keep the turns on which they began. */
  command('leaveEncounter', { without: v.optional(v.object({ place: v.nullable(Place) })) }),
  /** The turn has gone from one place in the order to another. A place is null when nobody can act. */
  command('passTurn', {
    from: v.nullable(Place),
    to: v.nullable(Place),
    newRound: flag,
    /** Whether the turn that ends, and the one that starts, are this character's own. */
    endsOwn: flag,
    startsOwn: flag,
  }),
  /** Says when and not how long, so it is right even if the sender's view of the clock was old. */
  command('passUntil', { clock: gameTime, activity: v.picklist(ACTIVITIES) }),
]);
export type EncounterCommand = v.InferOutput<typeof EncounterCommand>;

/** Most turns and rounds do nothing that a journal need tell. */
export const isRoutine = ({ type }: { type: string }, { events }: Report): boolean =>
  events.length === 0 && ['joinEncounter', 'leaveEncounter', 'passTurn'].includes(type);

export type PassTurn = Extract<EncounterCommand, { type: 'passTurn' }>;
