import type { System } from '~/rules/character';

export type LastCharacter = { id: string; system: System };

// Not in IndexedDB: it is wanted before the database opens, and losing it costs one tap.
const KEY = 'mindkeep.last';

export function lastCharacter(): LastCharacter | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export function rememberCharacter(last: LastCharacter): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(last));
  } catch {
    // Storage is blocked or full, which the save state reports.
  }
}
