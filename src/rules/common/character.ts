import * as v from 'valibot';
import { amount, flag, gameTime, id, list, name, string, text, wallTime } from './data/fields';
import { LIMITS } from './data/limits';
import { NamedModifier } from './rolls/modifiers';

/** The version of every stored row and every file. */
export const FORMAT = 3;

/** Only pictures that the character carries itself: a link would call out to someone's server. */
const portrait = v.pipe(
  string(LIMITS.portrait),
  v.regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$/),
);

/** What characters of both systems have. */
export const identityFields = {
  format: v.literal(FORMAT),
  id,
  name,
  role: v.picklist(['pc', 'npc']),
  /** An NPC who is kept off the players' tablets. */
  hidden: v.optional(flag),
  groupId: v.nullable(id),
  portrait: v.nullable(portrait),
  notes: text,
  privateNotes: text,
  createdAt: wallTime,
  updatedAt: wallTime,
  /** For an imported copy: when the file that it came from was written. */
  copiedAt: v.nullable(wallTime),
  binnedAt: v.nullable(wallTime),
};

export type Identity = v.InferOutput<v.ObjectSchema<typeof identityFields, undefined>>;

export const playFields = {
  clock: gameTime,
  pinned: list(NamedModifier),
  /** Counted in combat, for the fight's summary. They only rise. */
  healed: v.optional(amount),
  falls: v.optional(amount),
  actions: v.optional(amount),
};

/** A name can be empty while it is being retyped. */
export const nameOf = ({ name }: { name: string }): string => name.trim() || 'Unnamed';

/** What a new character needs from the impure world. */
export type CreationStamp = { id: string; now: number };

/** A copy whose play state a rule may change in place. The sheet is shared and must be left alone. */
export const playable = <C extends { play: object }>(character: C): C => ({
  ...character,
  // It is plain JSON, which this copies faster than `structuredClone` does.
  play: JSON.parse(JSON.stringify(character.play)),
});
