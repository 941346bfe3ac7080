import { useEffect, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import type { JournalEntry } from '~/schema/rows';
import { reportFailedRead } from './engine/faults';
import { load } from './engine/load';
import { isCharacter, type ListName, type Lists, type StoredCharacter, useStore } from './store';

const NONE: never[] = [];

type Loaded = StoredCharacter | undefined;

/** As after most rolls. The mirror keeps the identity of whatever did not change. */
const differsOnlyInDate = (a: Loaded, b: Loaded): boolean =>
  isCharacter(a) && isCharacter(b) && shallow({ ...a, updatedAt: b.updatedAt }, b);

/**
 * Undefined while it loads. A route's loader calls `load` first when the page must not flicker.
 * A new date alone draws nothing again, so `updatedAt` may be behind.
 */
export function useStoredCharacter(id: string | null): Loaded {
  const shown = useRef<Loaded>(undefined);
  const loaded = useStore((state) => {
    const latest = id === null ? null : state.characters.get(id);
    if (latest !== shown.current && !differsOnlyInDate(shown.current, latest)) shown.current = latest;
    return shown.current;
  });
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
