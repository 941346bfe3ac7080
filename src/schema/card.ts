import type { Character, System } from '~/rules/character';

/** What lists search and sort by, kept beside each character so that a thousand need not be read whole. */
export type Card = Pick<
  Character,
  'id' | 'name' | 'role' | 'groupId' | 'binnedAt' | 'updatedAt' | 'hidden'
> & {
  /** Null when the row is not a character that this version can read. */
  system: System | null;
};

const MINUTE_MS = 60_000;

export const cardOf = ({
  id,
  name,
  system,
  role,
  groupId,
  binnedAt,
  updatedAt,
  hidden,
}: Character): Card => ({
  id,
  name,
  system,
  role,
  groupId,
  binnedAt,
  ...(hidden && { hidden }),
  // To the minute, so that most taps leave the card alone.
  updatedAt: updatedAt - (updatedAt % MINUTE_MS),
});
