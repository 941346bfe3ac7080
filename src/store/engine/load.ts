import { replaceEqualDeep } from '@tanstack/react-router';
import { isLinked, isLinkTable } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { readCards } from '~/storage/cards';
import { type Tables, tableOf, transact } from '~/storage/db';
import { readHistory } from '~/storage/history';
import { readLatest, readStored } from '~/storage/read';
import { type ListName, type Lists, type State, type StoredCharacter, useStore } from '~/store/store';
import { RECENT_ENTRIES_KEPT, toSettings, toStoredCharacter, withCharacters } from './mirror';
import { enqueue } from './queue';

/** The parts of storage that a page shows. `latest` names the characters whose newest entries it shows. */
export type Needs = {
  characters?: readonly string[];
  latest?: readonly string[];
  lists?: readonly ListName[];
};

async function readList(tables: Tables, name: ListName): Promise<Lists[ListName][]> {
  if (name === 'cards') return readCards(tables);
  if (isLinkTable(name)) return tables[name].toArray();
  return readable(name === 'linkedCharacters' ? 'characters' : name, await tables[name].toArray());
}

/** Reads the parts named, and settings and history with them, in one transaction. */
async function fetchInto({ characters = [], latest = [], lists = [] }: Needs): Promise<void> {
  const [stored, entries, rows, settings, history] = await transact('r', (tables) =>
    Promise.all([
      readStored(
        tables,
        characters.map((key) => ({ table: tableOf('characters', key), key })),
      ),
      Promise.all(latest.map(async (id) => [id, await readLatest(tables, id, RECENT_ENTRIES_KEPT)] as const)),
      Promise.all(lists.map(async (name) => [name, await readList(tables, name)] as const)),
      tables.settings.get('settings'),
      readHistory(tables),
    ]),
  );
  useStore.setState((state) => ({
    characters: withCharacters(
      state,
      characters.map((id, i): [string, StoredCharacter] => [id, toStoredCharacter(stored[i])]),
    ),
    latest: new Map([
      ...state.latest,
      ...entries.map(([id, page]) => [id, replaceEqualDeep(state.latest.get(id), page)] as const),
    ]),
    lists: {
      ...state.lists,
      ...Object.fromEntries(rows.map(([name, all]) => [name, replaceEqualDeep(state.lists[name], all)])),
    },
    settings: replaceEqualDeep(state.settings, toSettings(settings)),
    history,
  }));
}

/** A linked character is shown with what waits for it, which takes all of these. */
const FOR_LINKED: ListName[] = ['link', 'linkInbox', 'linkRequests', 'linkedCharacters'];

function lacking(state: State, needs: Needs): Required<Needs> {
  const anyLinked = needs.characters?.some(isLinked) || needs.lists?.includes('linkedCharacters');
  const lists = new Set([...(needs.lists ?? []), ...(anyLinked ? FOR_LINKED : [])]);
  return {
    characters: needs.characters?.filter((id) => !state.characters.has(id)) ?? [],
    latest: needs.latest?.filter((id) => !state.latest.has(id)) ?? [],
    lists: [...lists].filter((name) => !state.lists[name]),
  };
}

let started = false;

/** Brings into the mirror whatever it lacks. Rejects when storage fails: a failure is never an empty database. */
export const load = (needs: Needs = {}): Promise<void> =>
  enqueue(async () => {
    const missing = lacking(useStore.getState(), needs);
    if (started && Object.values(missing).every((part) => part.length === 0)) return;
    try {
      await fetchInto(missing);
    } catch (error) {
      // Storage that never opened has saved nothing.
      if (!started) useStore.setState({ save: 'failed' });
      throw error;
    }
    if (!started) useStore.setState({ save: 'saved' });
    started = true;
  });

/** What another tab changed: the tables, and the characters among their rows. */
export type Touched = { tables: string[]; characters: string[] };

/** Reads again what the mirror holds: all of it, or the part that another tab touched. */
export const refresh = (touched?: Touched): Promise<void> =>
  enqueue(() => {
    const state = useStore.getState();
    const ids = touched && new Set(touched.characters);
    const isTouched = (id: string): boolean => ids?.has(id) ?? true;
    return fetchInto({
      characters: [...state.characters.keys()].filter(isTouched),
      latest: [...state.latest.keys()].filter(isTouched),
      lists: (Object.keys(state.lists) as ListName[]).filter(
        (name) =>
          state.lists[name] && (touched?.tables.includes(name === 'cards' ? 'characters' : name) ?? true),
      ),
    });
  });
