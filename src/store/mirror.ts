import { readRow } from '~/schema/migrate';
import { DEFAULT_SETTINGS, type Settings } from '~/schema/rows';
import { readable } from '~/storage/read';
import { reuse } from './reuse';
import type { State, StoredCharacter } from './store';

export const RECENT_ENTRIES_KEPT = 6;

export function toStoredCharacter(stored: unknown): StoredCharacter {
  if (stored === undefined) return null;
  const result = readRow('characters', stored);
  return result.success ? result.output : { unreadable: stored };
}

export const toSettings = (stored: unknown): Settings =>
  readable('settings', [stored])[0] ?? DEFAULT_SETTINGS;

/** Unchanged parts keep their identity, so a tap re-renders only what it changed. */
export function withCharacters(state: State, found: [string, StoredCharacter][]): State['characters'] {
  const characters = new Map(state.characters);
  for (const [id, held] of found) characters.set(id, reuse(characters.get(id), held));
  return characters;
}
