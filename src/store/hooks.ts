import { useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { JournalEntry } from '~/formats/rows';
import type { Character } from '~/rules/character';
import { reportFailedRead } from './faults';
import { load } from './load';
import { type Held, isCharacter, type ListName, type Lists, useStore } from './store';

const NONE: never[] = [];

/** Undefined while it loads. A route's loader calls `load` first when the page must not flicker. */
export function useHeld(id: string | null): Held | undefined {
  const held = useStore((state) => (id === null ? null : state.characters.get(id)));
  useEffect(() => {
    if (id !== null && held === undefined) load({ characters: [id] }).catch(reportFailedRead);
  }, [id, held]);
  return held;
}

/** Those of the characters that have loaded and can be read, in the order given. */
export function useCharacters(ids: readonly string[]): Character[] {
  const lacksAny = useStore((state) => ids.some((id) => !state.characters.has(id)));
  useEffect(() => {
    if (lacksAny) load({ characters: ids }).catch(reportFailedRead);
  }, [lacksAny, ids]);
  return useStore(useShallow((state) => ids.map((id) => state.characters.get(id)).filter(isCharacter)));
}

/** Empty while it loads. */
export function useList<N extends ListName>(name: N): Lists[N][] {
  const rows = useStore((state) => state.lists[name]);
  useEffect(() => {
    if (!rows) load({ lists: [name] }).catch(reportFailedRead);
  }, [name, rows]);
  return rows ?? NONE;
}

export function useLatest(id: string): JournalEntry[] {
  const entries = useStore((state) => state.latest.get(id));
  useEffect(() => {
    if (!entries) load({ latest: [id] }).catch(reportFailedRead);
  }, [id, entries]);
  return entries ?? NONE;
}
