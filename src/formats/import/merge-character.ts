import type { Character } from '~/rules/character';
import type { Aftermath } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import type { ParsedImport } from './parsed-import';

/** A shared file usually leaves private notes out, which must not wipe the ones that are here. */
const privateNotesOf = (here: Character, incoming: Character, { backup }: ParsedImport): string =>
  backup ? incoming.privateNotes : incoming.privateNotes || here.privateNotes;

export const replaced = (here: Character, incoming: Character, parsed: ParsedImport): Character => ({
  ...incoming,
  privateNotes: privateNotesOf(here, incoming, parsed),
  // Your own character does not become a copy by being read back from a file.
  copiedAt: parsed.backup || here.copiedAt !== null ? incoming.copiedAt : null,
  groupId: parsed.backup ? incoming.groupId : (here.groupId ?? incoming.groupId),
});

/** The file's sheet with today's play state, and the character's place at this table. */
export function updated(here: Character, incoming: Character, parsed: ParsedImport): Aftermath<Character> {
  const { play, groupId, role, createdAt } = here;
  const merged =
    parsed.update?.(here, incoming) ??
    ({ ...replaced(here, incoming, parsed), play, groupId, role, createdAt } as Character);
  return rulesOf(here).settle(here, { ...merged, binnedAt: null });
}
