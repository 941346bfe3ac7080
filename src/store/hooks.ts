import { useEffect } from 'react';
import type { JournalEntry } from '~/schema/rows';
import { reportFailedRead } from './engine/faults';
import { load } from './engine/load';
import { type ListName, type Lists, type StoredCharacter, useStore } from './store';

const NONE: never[] = [];

/** Undefined while it loads. A route's loader calls `load` first when the page must not flicker. */
export function useStoredCharacter(id: string | null): StoredCharacter | undefined {
  const loaded = useStore((state) => (id === null ? null : state.characters.get(id)));
  useEffect(() => {
    if (id !== null && loaded === undefined) load({ characters: [id] }).catch(reportFailedRead);
  }, [id, loaded]);
  return loaded;
}

/** Empty while it loads. */
export function useList<N extends ListName>(name: N): Lists[N][] {
  const rows = useStore((state) => state.lists[name]);
  useEffect(() => {
    if (!rows) load({ lists: [name] }).catch(reportFailedRead);
  }, [name, rows]);
  return rows ?? NONE;
}

export function useRecentEntries(id: string): JournalEntry[] {
  const entries = useStore((state) => state.latest.get(id));
  useEffect(() => {
    if (!entries) load({ latest: [id] }).catch(reportFailedRead);
  }, [id, entries]);
  return entries ?? NONE;
}
