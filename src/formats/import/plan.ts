import { isEqual } from 'es-toolkit';
import { groupBy } from '~/formats/group-by';
import { asNamesakes } from '~/formats/packs/pack';
import { LIMITS } from '~/rules/common/limits';
import type { GameEvent } from '~/rules/common/report';
import { type Contents, contentsOf } from '~/schema/contents';
import type { LibraryEntry } from '~/schema/library';
import { DEFAULT_SETTINGS, type Row } from '~/schema/rows';
import { replaced, updated } from './merge-character';
import type { Choice, ParsedImport } from './parsed-import';

/** What the player decides about, in the order that lets each refer to the ones before. */
const CHOSEN_TABLES = ['groups', 'characters', 'gestalts', 'packs', 'settings'] as const;
export type ChosenTable = (typeof CHOSEN_TABLES)[number];
type Chosen = Row<ChosenTable>;

/** What is on this device. Journals only ever gain entries, so the plan need not see them. */
export type DeviceRows = Omit<Contents, 'journal'>;

export type Item = {
  key: string;
  table: ChosenTable;
  /** A pack comes with its `entries`. */
  incoming: Chosen;
  here: Chosen | undefined;
  /** Empty when it is new, or so like the one here that there is nothing to decide. */
  choices: Choice[];
  outcome: Choice | 'new' | 'same';
};

export type Plan = {
  /** By parsed. */
  items: Item[][];
  /** Journal entries that are already here are to be left as they are. */
  put: Contents;
  removedEntries: string[];
  /** What a new sheet does to play, such as ending a maintained power, by character. */
  events: Map<string, GameEvent[]>;
};

export type Choices = Readonly<Record<string, Choice>>;

const CHOICES: Record<ChosenTable, Choice[]> = {
  characters: ['both', 'replace', 'update', 'skip'],
  packs: ['both', 'replace', 'update', 'skip'],
  groups: ['both', 'replace', 'skip'],
  gestalts: ['both', 'replace', 'skip'],
  settings: ['skip', 'replace'],
};

const COPY = ' (imported)';

const copyOf = (row: Chosen, id: string): Chosen =>
  'name' in row ? { ...row, id, name: row.name.slice(0, LIMITS.name - COPY.length) + COPY } : row;

/** Points a gestalt's members at the copies that "keep both" made. */
const following = (gestalt: Row<'gestalts'>, moved: Map<string, string>): Row<'gestalts'> => ({
  ...gestalt,
  members: gestalt.members.map(({ characterId, ...member }) => ({
    ...member,
    characterId: characterId && (moved.get(characterId) ?? characterId),
  })),
});

/** One table as the import leaves it so far. */
class Ledger<R extends { id: string }> {
  readonly rows: Map<string, R>;
  readonly written = new Map<string, R>();

  constructor(rows: R[]) {
    this.rows = new Map(rows.map((row) => [row.id, row]));
  }

  put(row: R): void {
    this.rows.set(row.id, row);
    this.written.set(row.id, row);
  }

  remove(id: string): void {
    this.rows.delete(id);
    this.written.delete(id);
  }
}

const byPack = (entries: Iterable<LibraryEntry>): Map<string, LibraryEntry[]> =>
  groupBy(entries, ({ packId }) => packId);

const withEntries = (pack: Chosen, entries: LibraryEntry[] = []) => ({
  ...pack,
  entries: entries.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
});

/** Works out an import, file after file. The preview shows this, and the commit runs it again and writes it. */
export function planImport(
  imports: (ParsedImport | undefined)[],
  here: DeviceRows,
  choices: Choices,
  newId: () => string,
): Plan {
  const tables = Object.fromEntries(
    CHOSEN_TABLES.map((table) => [table, new Ledger<Chosen>(here[table])]),
  ) as Record<ChosenTable, Ledger<Chosen>>;
  const library = new Ledger(here.library);
  const journal = new Map<string, Row<'journal'>>();
  const events: Plan['events'] = new Map();
  /** The parts of one backup repeat rows, which must all land in the same place. */
  const landed = new Map<string, { id: string; outcome: Item['outcome'] }>();

  function planArrival(parsed: ParsedImport, index: number): Item[] {
    const { contents, backup } = parsed;
    const movedGroups = new Map<string, string>();
    const movedCharacters = new Map<string, string>();
    const chronicled = new Set<string>();
    const [entriesHere, entriesInFile] = [byPack(library.rows.values()), byPack(contents.library)];
    for (const [id, entries] of parsed.byName ? entriesInFile : []) {
      entriesInFile.set(id, asNamesakes(entries, entriesHere.get(id) ?? [], newId));
    }

    function prepared(row: Chosen): Chosen {
      if ('members' in row) return following(row, movedCharacters);
      if (!('system' in row)) return row;
      const groupId = row.groupId && (movedGroups.get(row.groupId) ?? row.groupId);
      if (backup) return { ...row, groupId };
      const copiedAt = parsed.savedAt ?? row.copiedAt;
      return {
        ...row,
        groupId: groupId && tables.groups.rows.has(groupId) ? groupId : null,
        copiedAt,
        binnedAt: null,
      };
    }

    function itemOf(table: ChosenTable, row: Chosen, old: Chosen | undefined): Item {
      const key = `${index} ${table} ${row.id}`;
      const isPack = table === 'packs';
      const incoming = isPack ? withEntries(row, entriesInFile.get(row.id)) : row;
      const ours = old && isPack ? withEntries(old, entriesHere.get(row.id)) : old;
      const item = { key, table, incoming, here: ours, choices: [] };
      if (!ours || isEqual(ours, DEFAULT_SETTINGS)) return { ...item, outcome: 'new' };
      // A character's own file is always offered, since a second copy may be just what is wanted.
      if (isEqual(ours, incoming) && (backup || table !== 'characters')) return { ...item, outcome: 'same' };
      const crossesSystems = 'system' in ours && 'system' in row && ours.system !== row.system;
      const offered = CHOICES[table].filter((choice) => choice !== 'update' || !crossesSystems);
      const chosen = [choices[key], parsed.usual].find((choice) => choice && offered.includes(choice));
      return { ...item, choices: offered, outcome: chosen ?? (offered[0] as Choice) };
    }

    function merged(row: Chosen, old: Chosen | undefined, outcome: Item['outcome']): Chosen {
      if (outcome === 'both') return copyOf(row, newId());
      if (!old || !('system' in old && 'system' in row)) return row;
      if (outcome !== 'update') return replaced(old, row, parsed);
      const settled = updated(old, row, parsed);
      events.set(old.id, settled.events);
      return settled.character;
    }

    function putEntries(fromPack: string, packId: string): void {
      for (const entry of entriesInFile.get(fromPack) ?? []) {
        const holder = library.rows.get(entry.id)?.packId ?? packId;
        library.put({ ...entry, packId, id: holder === packId ? entry.id : newId() });
      }
    }

    const items: Item[] = [];
    for (const table of CHOSEN_TABLES) {
      for (const given of contents[table]) {
        const mark = `${parsed.savedAt} ${table} ${given.id}`;
        let landing = backup ? landed.get(mark) : undefined;
        if (!landing) {
          const row = prepared(given);
          const old = tables[table].rows.get(row.id);
          const item = itemOf(table, row, old);
          const { outcome } = item;
          const result = outcome === 'skip' || outcome === 'same' ? undefined : merged(row, old, outcome);
          if (result) tables[table].put(result);
          if (table === 'packs' && outcome === 'replace') {
            for (const entry of entriesHere.get(row.id) ?? []) library.remove(entry.id);
          }
          landing = { id: result?.id ?? row.id, outcome };
          if (backup) landed.set(mark, landing);
          items.push(item);
        }
        const { id, outcome } = landing;
        if (outcome === 'skip') continue;
        if (table === 'groups') movedGroups.set(given.id, id);
        if (table === 'packs' && outcome !== 'same') putEntries(given.id, id);
        if (table === 'characters') {
          movedCharacters.set(given.id, id);
          // The file's journal tells of a play state that an update does not take.
          if (outcome !== 'update') chronicled.add(given.id);
        }
      }
    }
    for (const entry of contents.journal) {
      if (!chronicled.has(entry.characterId)) continue;
      const characterId = movedCharacters.get(entry.characterId) as string;
      journal.set(`${entry.serial} ${characterId}`, { ...entry, characterId });
    }
    return items;
  }

  const items = imports.map((parsed, index) => (parsed ? planArrival(parsed, index) : []));
  const written = CHOSEN_TABLES.map((table) => [table, [...tables[table].written.values()]]);
  return {
    items,
    events,
    put: contentsOf({
      ...Object.fromEntries(written),
      library: [...library.written.values()],
      journal: [...journal.values()],
    }),
    removedEntries: here.library.map((entry) => entry.id).filter((id) => !library.rows.has(id)),
  };
}
