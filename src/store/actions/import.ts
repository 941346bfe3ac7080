import type { Choices } from '~/formats/import/choices';
import type { ParsedImport, Surroundings } from '~/formats/import/parsed-import';
import { changeableEntries, type Plan, planImport } from '~/formats/import/plan';
import { report } from '~/rules/common/report';
import { type Contents, contentsOf, TABLES } from '~/schema/contents';
import { readable } from '~/schema/migrate';
import { DEFAULT_SETTINGS, type JournalEntry, type Row, type TableName } from '~/schema/rows';
import { keyOf, rowsOf, type Tables, transact } from '~/storage/db';
import { keepRestorePoint } from '~/storage/restore-points';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { useStore } from '~/store/store';
import { joinCalendar } from './calendar';

/** File by file. One that cannot be imported is undefined. */
export type ParsedImports = (ParsedImport | undefined)[];

const allOf = async <T extends TableName>(tables: Tables, table: T): Promise<Row<T>[]> =>
  readable(table, await tables[table].toArray());

/** Only the few characters that are wanted are read whole. */
const findCharacters: Surroundings['characters'] = (wanted) =>
  transact('r', async (tables) => {
    const cards = useStore.getState().lists.cards ?? (await tables.cards.toArray());
    return readable('characters', await tables.characters.bulkGet(cards.filter(wanted).map(({ id }) => id)));
  });

export const readSurroundings = (): Promise<Surroundings> =>
  transact('r', async (tables) => ({
    characters: findCharacters,
    packs: await allOf(tables, 'packs'),
    library: useStore.getState().lists.library ?? (await allOf(tables, 'library')),
    rulings: ((await allOf(tables, 'settings'))[0] ?? DEFAULT_SETTINGS).rulings,
    now: Date.now(),
  }));

/** As much of this device as the imports could touch. */
async function touchedRows(
  tables: Tables,
  imports: ParsedImports,
  library?: Contents['library'],
): Promise<Contents> {
  const given = imports.filter((parsed) => parsed !== undefined);
  const here: Partial<Record<TableName, unknown[]>> = { groups: await allOf(tables, 'groups') };
  const hasPacks = given.some(({ contents }) => contents.packs.length > 0);
  here.library = hasPacks ? (library ?? (await allOf(tables, 'library'))) : [];
  for (const table of TABLES.filter((name) => !here[name])) {
    const rows = given.flatMap((parsed): Row<TableName>[] =>
      table === 'journal' ? changeableEntries(parsed) : parsed.contents[table],
    );
    here[table] = readable(table, await tables[table].bulkGet(rows.map(keyOf)));
  }
  return contentsOf(here as Contents);
}

/** For a preview, which may trust the library that is on show. */
export const readTouchedRows = (imports: ParsedImports): Promise<Contents> =>
  transact('r', (tables) => touchedRows(tables, imports, useStore.getState().lists.library));

/** Asks for keys by character, since asking for each of 100,000 entries takes many seconds. */
async function notYetHere(tables: Tables, entries: JournalEntry[]): Promise<JournalEntry[]> {
  const ids = [...new Set(entries.map((entry) => entry.characterId))];
  const keys = await Promise.all(ids.map((id) => rowsOf(tables.journal, id).primaryKeys()));
  const taken = new Set(keys.flat().map(String));
  return entries.filter((entry) => !taken.has(String(keyOf(entry))));
}

/** Plans again from the rows as they now are, which another tab may have changed since the preview. */
export async function stageImport(draft: Draft, imports: ParsedImports, choices: Choices): Promise<Plan> {
  const { tables, now } = draft;
  const here = await touchedRows(tables, imports);
  const plan = planImport(imports, here, choices, newId);

  const stored = new Set(here.characters.map(({ id }) => id));
  const events = new Map(plan.items.flat().map(({ result, events }) => [result, events ?? []]));
  const overwritten = plan.put.characters.filter(({ id }) => stored.has(id));
  await draft.prefetch(
    'characters',
    overwritten.map(({ id }) => id),
  );
  for (const character of overwritten) {
    const old = await draft.character(character.id);
    draft.record(old, {
      character,
      report: report('data', 'Changed by an import', { events: events.get(character) ?? [] }),
    });
    await keepRestorePoint(tables, {
      characterId: old.id,
      at: now,
      reason: 'Before an import',
      character: old,
    });
  }

  // Characters are put last, and so keep the date by which the next import tells which copy is newer.
  for (const id of plan.removedEntries) draft.remove('library', id);
  for (const table of TABLES) for (const row of plan.put[table]) draft.put(table, row);
  for (const entry of await notYetHere(tables, plan.history)) draft.put('journal', entry);
  // The plan puts characters on a group's calendar, but a group may have none yet.
  const shared = imports.some((parsed) => parsed?.backup) ? [] : plan.put.characters;
  for (const group of here.groups.filter(({ clock }) => clock === null)) {
    const newcomers = shared.filter(({ groupId }) => groupId === group.id);
    if (newcomers.length > 0) await joinCalendar(draft, group, newcomers);
  }
  return plan;
}

/** The whole import is one undo step. Resolves to what was written, or to undefined if nothing could be. */
export const commitImport = async (
  imports: ParsedImports,
  choices: Choices,
  label: string,
): Promise<Plan | undefined> =>
  (await change((draft) => stageImport(draft, imports, choices), { label }))?.value;
