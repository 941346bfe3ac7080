import * as v from 'valibot';
import { id, list, name, string } from '~/rules/common/data/fields';
import { Roll } from '~/rules/common/report';
import { Offer } from '~/rules/common/rolls/offer';
import { GestaltInvitation, GestaltShare } from '~/rules/gurps/gestalt/notes';
import { JamAnswer, JamChallenge } from '~/rules/gurps/psi/jam-notes';

/** A device keeps its newest notes, each with a body of so many characters of JSON. */
export const MOST_NOTES = 30;
export const MOST_NOTE_LENGTH = 16_000;

export const MOST_EARLIER_ROLLS = 10;
const MOST_TARGETS = 50;
const MOST_READERS = 100;

const noteId = string(200);

const note = <const K extends string, B extends v.GenericSchema>(kind: K, body: B) =>
  v.object({ id: noteId, kind: v.literal(kind), from: id, to: list(id, MOST_READERS), body });

/** What one character's device has to say to other characters' devices, or to the GM's. */
export const Note = v.variant('kind', [
  /** What a player has aimed at others, for the GM to apply. */
  note(
    'aim',
    v.object({ cause: name, offers: list(Offer), roll: v.nullable(Roll), targetIds: list(id, MOST_TARGETS) }),
  ),
  /** The ids of one character's aims that the GM has dealt with. */
  note('settled', list(noteId)),
  /** The GM asks for one roll at a time, by its name on a sheet. */
  note('call', v.object({ id, name })),
  /** `roll` is null when the player declines. `earlier` has the totals of rolls for this call that they undid. */
  note(
    'answer',
    v.object({
      callId: id,
      roll: v.nullable(Roll),
      earlier: v.optional(list(v.number(), MOST_EARLIER_ROLLS), () => []),
    }),
  ),
  note('gestalt', GestaltInvitation),
  note('gestalt-share', GestaltShare),
  note('jam', JamChallenge),
  note('jam-answer', JamAnswer),
]);
export type Note = v.InferOutput<typeof Note>;

export type NoteOf<K extends Note['kind']> = Extract<Note, { kind: K }>;

export const isTooLong = ({ body }: Note): boolean => JSON.stringify(body).length > MOST_NOTE_LENGTH;

/** The notes that are well formed. One that is not is left out, so that it does not hold up the rest. */
export const readableNotes = (all: unknown[]): Note[] =>
  all.flatMap((raw) => {
    const result = v.safeParse(Note, raw, { abortEarly: true });
    return result.success && !isTooLong(result.output) ? [result.output] : [];
  });
