import { replaceEqualDeep } from '@tanstack/react-router';
import { cardOf } from '~/schema/card';
import { LINK_TABLES } from '~/schema/link';
import { readable, readRow, rememberPassed } from '~/schema/migrate';
import { DEFAULT_SETTINGS, type JournalEntry, type Settings } from '~/schema/rows';
import type { JournalKey } from '~/storage/db';
import type { RowChange, Written } from '~/storage/history';
import { isCharacter, type State, type StoredCharacter } from '~/store/store';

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
  for (const [id, loaded] of found) {
    const shared = replaceEqualDeep(characters.get(id), loaded);
    characters.set(id, isCharacter(shared) ? rememberPassed('characters', shared) : shared);
  }
  return characters;
}

function withRows<R extends { id: string }>(rows: R[], changed: [string, R | undefined][]): R[] {
  const pending = new Map(changed);
  let differs = false;
  const next: R[] = [];
  for (const old of rows) {
    const row = pending.has(old.id) ? replaceEqualDeep(old, pending.get(old.id)) : old;
    pending.delete(old.id);
    differs ||= row !== old;
    if (row) next.push(row);
  }
  const added = [...pending.values()].filter((row) => row !== undefined);
  return differs || added.length > 0 ? [...next, ...added] : rows;
}

function withEntries(latest: State['latest'], changes: RowChange[]): State['latest'] {
  const next = new Map(latest);
  for (const [id, entries] of latest) {
    const own = changes.filter((change) => change.key[0] === id);
    if (own.length === 0) continue;
    const serials = new Set(own.map((change) => (change.key as JournalKey)[1]));
    const merged = [
      ...entries.filter((entry) => !serials.has(entry.serial)),
      ...own.flatMap((change) => (change.after as JournalEntry | undefined) ?? []),
    ].filter((entry) => !entry.undone);
    next.set(id, merged.sort((a, b) => b.serial - a.serial).slice(0, RECENT_ENTRIES_KEPT));
  }
  return next;
}

/** The mirror after a transaction of this tab, worked out from what it wrote and with no second read. */
export function mirrored(state: State, { changes, history }: Written): Partial<State> {
  const of = (table: RowChange['table']): RowChange[] => changes.filter((change) => change.table === table);
  const found = of('characters').map(({ key, after }): [string, StoredCharacter] => [
    key as string,
    toStoredCharacter(after),
  ]);
  const lists: Record<string, { id: string }[] | undefined> = { ...state.lists };
  lists.cards &&= withRows(
    lists.cards,
    found.flatMap(([id, loaded]) =>
      loaded && !isCharacter(loaded) ? [] : [[id, loaded ? cardOf(loaded) : undefined]],
    ),
  );
  for (const name of ['groups', 'encounters', 'gestalts', 'packs', 'library'] as const) {
    const changed = of(name);
    if (changed.length === 0) continue;
    lists[name] &&= withRows(
      lists[name],
      changed.map(({ key, after }) => [key as string, readable(name, [after])[0]]),
    );
  }
  for (const name of [...LINK_TABLES, 'linkedCharacters'] as const) {
    const changed = of(name).map(({ key, after }) => [key, after] as [string, { id: string } | undefined]);
    if (changed.length > 0) lists[name] &&= withRows(lists[name], changed);
  }
  const linked = of('linkedCharacters').map(
    ({ key, after }) => [key, after ?? null] as (typeof found)[number],
  );
  const [settings] = of('settings');
  return {
    history,
    lists: lists as State['lists'],
    characters: withCharacters(
      state,
      // A large import is not held in memory: pages ask for the characters that they show.
      [...(found.length > 1 ? found.filter(([id]) => state.characters.has(id)) : found), ...linked],
    ),
    latest: withEntries(state.latest, of('journal')),
    settings: settings ? toSettings(settings.after) : state.settings,
  };
}
