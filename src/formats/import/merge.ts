import { pick } from 'es-toolkit';
import { mergeEdits } from '~/formats/merge-edits';
import { itemKey } from '~/formats/packs/pack';
import type { Character } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { withChanges } from '~/rules/common/data/rows';
import type { Aftermath } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import type { LibraryEntry } from '~/schema/library';
import { DEFAULT_SETTINGS, type Settings } from '~/schema/rows';
import type { Choice } from './choices';
import type { ParsedImport } from './parsed-import';

export const replaced = (here: Character, incoming: Character, { backup }: ParsedImport): Character =>
  backup
    ? incoming
    : {
        ...incoming,
        // A shared file usually leaves private notes out, which must not wipe the ones that are here.
        privateNotes: incoming.privateNotes || here.privateNotes,
        // Your own character does not become a copy by being read back from a file.
        copiedAt: here.copiedAt === null ? null : incoming.copiedAt,
        groupId: here.groupId ?? incoming.groupId,
      };

/** Whether an update has to ask whose notes to keep. */
export const notesClash = (here: Character, incoming: Character): boolean =>
  here.notes !== '' && !here.notes.includes(incoming.notes);

function mergedNotes(here: Character, incoming: Character, choice: Choice): string {
  if (!notesClash(here, incoming)) return here.notes || incoming.notes;
  if (choice === 'both') return `${here.notes}\n\n${incoming.notes}`.slice(0, LIMITS.text);
  return choice === 'replace' ? incoming.notes : here.notes;
}

/** The file's sheet, and for a refresh its play state. The character keeps its place and rulings at this table. */
export function updated(
  here: Character,
  incoming: Character,
  parsed: ParsedImport,
  { refresh, notes }: { refresh: boolean; notes: Choice },
): Aftermath<Character> {
  const before = refresh ? incoming : here;
  const merged = parsed.update?.(here) ?? {
    ...replaced(here, incoming, parsed),
    ...pick(here, ['role', 'createdAt', 'rulings']),
    groupId: here.groupId ?? incoming.groupId,
    portrait: incoming.portrait ?? here.portrait,
    privateNotes: here.privateNotes || incoming.privateNotes,
    updatedAt: Math.max(here.updatedAt, incoming.updatedAt),
    play: before.play,
  };
  return rulesOf(here).reconcile(before, {
    ...merged,
    notes: mergedNotes(here, incoming, notes),
    binnedAt: null,
  } as Character);
}

/** Takes the file's answer to every setting that is still at its default here. */
export const updatedSettings = (here: Settings, incoming: Settings): Settings =>
  mergeEdits(DEFAULT_SETTINGS, here, incoming);

/** A list changes only the fields that it states. */
export function updatedEntry(here: LibraryEntry, incoming: LibraryEntry, parsed: ParsedImport): LibraryEntry {
  const fields = parsed.statedFields?.get(itemKey(incoming));
  if (!fields) return incoming;
  const given: Record<string, unknown> = incoming.definition;
  const stated = Object.fromEntries(fields.map((field) => [field, given[field]]));
  return { ...here, definition: withChanges(here.definition, stated) } as LibraryEntry;
}
