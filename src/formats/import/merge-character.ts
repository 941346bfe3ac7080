import type { Character } from '~/rules/character';
import type { Aftermath } from '~/rules/common/report';
import { settle } from '~/rules/settle';
import type { Arrival } from './arrival';

/** A shared file usually leaves private notes out, which must not wipe the ones that are here. */
const privateNotesOf = (here: Character, incoming: Character, { backup }: Arrival): string =>
  backup ? incoming.privateNotes : incoming.privateNotes || here.privateNotes;

export const replaced = (here: Character, incoming: Character, arrival: Arrival): Character => ({
  ...incoming,
  privateNotes: privateNotesOf(here, incoming, arrival),
  // Your own character does not become a copy by being read back from a file.
  copiedAt: arrival.backup || here.copiedAt !== null ? incoming.copiedAt : null,
  groupId: arrival.backup ? incoming.groupId : (here.groupId ?? incoming.groupId),
});

/** The file's sheet with today's play state, and the character's place at this table. */
export function updated(here: Character, incoming: Character, arrival: Arrival): Aftermath<Character> {
  const { play, groupId, role, createdAt } = here;
  const merged =
    arrival.update?.(here, incoming) ??
    ({ ...replaced(here, incoming, arrival), play, groupId, role, createdAt } as Character);
  return settle(here, { ...merged, binnedAt: null });
}
