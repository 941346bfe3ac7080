import type { Here } from '~/formats/import/batch';
import type { Choices } from '~/formats/import/choices';
import type { ParsedImport, Surroundings } from '~/formats/import/parsed-import';
import { changeableEntries, type Plan, planImport } from '~/formats/import/plan';
import { report } from '~/rules/common/report';
import { type Contents, contentsOf, TABLES } from '~/schema/contents';
import { readable } from '~/schema/migrate';
import { DEFAULT_SETTINGS, type JournalEntry, type Row, type TableName } from '~/schema/rows';
import { sourceId, sourceIds } from '~/schema/source';
import { type Key, keyOf, rowsOf, type Tables, transact } from '~/storage/db';
import { keepRestorePoint } from '~/storage/restore-points';
import { change } from '~/store/change';
import { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { useStore } from '~/store/store';
import { calendarOf } from './calendar';
import { seatNewcomers } from './npcs';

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
    sources: (ids) => transact('r', async ({ sources }) => readable('sources', await sources.bulkGet(ids))),
    packs: await allOf(tables, 'packs'),
    library: useStore.getState().lists.library ?? (await allOf(tables, 'library')),
    rulings: ((await allOf(tables, 'settings'))[0] ?? DEFAULT_SETTINGS).rulings,
    now: Date.now(),
  }));

/** Reads back only as far as the newest edit. */
async function lastEditOf(tables: Tables, id: string): Promise<number> {
  const edit = await rowsOf(tables.journal, id)
    .reverse()
    .filter((row) => (row as JournalEntry).kind === 'sheet' && !(row as JournalEntry).undone)
    .first();
  return (edit as JournalEntry | undefined)?.at ?? 0;
}

async function touchedRows(
  tables: Tables,
  given: ParsedImport[],
  library?: Contents['library'],
): Promise<Contents> {
  const here: Partial<Record<TableName, unknown[]>> = { groups: await allOf(tables, 'groups') };
  const hasPacks = given.some(({ contents }) => contents.packs.length > 0);
  here.library = hasPacks ? (library ?? (await allOf(tables, 'library'))) : [];
  // `sources` come last, and are wanted only for the rows that were found.
  const keysOf = (table: TableName): Key[] =>
    table === 'sources'
      ? (['characters', 'packs'] as const).flatMap((owners) =>
          (here[owners] as { id: string }[]).flatMap(({ id }) => sourceIds(id, owners)),
        )
      : given.flatMap((parsed) =>
          (table === 'journal' ? changeableEntries(parsed) : parsed.contents[table]).map(keyOf),
        );
  for (const table of TABLES.filter((name) => !here[name]))
    here[table] = readable(table, await tables[table].bulkGet(keysOf(table)));
  return contentsOf(here as Contents);
}

/** As much of this device as the imports could touch. */
async function hereFor(draft: Draft, imports: ParsedImports, library?: Contents['library']): Promise<Here> {
  const { tables } = draft;
  const given = imports.filter((parsed) => parsed !== undefined);
  const rows = await touchedRows(tables, given, library);
  const dates = given.some(({ backup }) => backup) ? await tables.dates.toArray() : [];

  const shared = given.filter(({ backup }) => !backup);
  const arriving = shared.flatMap(({ contents }) => contents.characters);
  // The journal is asked only about characters whose last file is not remembered.
  const remembered = new Set(rows.sources.map(({ id }) => id));
  const forgotten = new Set(
    shared.flatMap(({ contents, fromGcs }) =>
      contents.characters.flatMap(({ id }) =>
        remembered.has(sourceId(fromGcs ? 'gcs' : 'shared', id)) ? [] : id,
      ),
    ),
  );
  const editedAt = new Map<string, number>();
  for (const { id } of rows.characters) if (forgotten.has(id)) editedAt.set(id, await lastEditOf(tables, id));

  const joined = new Set(
    [...shared, ...arriving, ...(arriving.length > 0 ? rows.characters : [])].map(({ groupId }) => groupId),
  );
  const calendars = new Map<string, number>();
  for (const group of rows.groups.filter(({ id }) => joined.has(id))) {
    const clock = await calendarOf(draft, group);
    if (clock !== null) calendars.set(group.id, clock);
  }
  return { rows, dates: new Map(dates.map(({ id, at }) => [id, at])), editedAt, calendars };
}

/** For a preview, which may trust the library that is on show. */
export const readHere = (imports: ParsedImports): Promise<Here> =>
  transact('r', (tables) =>
    hereFor(new Draft(tables, Date.now()), imports, useStore.getState().lists.library),
  );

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
  const here = await hereFor(draft, imports);
  const plan = planImport(imports, here, choices, newId);

  const stored = new Set(here.rows.characters.map(({ id }) => id));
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
  for (const table of ['library', 'sources'] as const)
    for (const id of plan.removed[table]) draft.remove(table, id);
  for (const table of TABLES) for (const row of plan.put[table]) draft.put(table, row);
  for (const entry of await notYetHere(tables, plan.history)) draft.put('journal', entry);
  await tables.dates.bulkPut([...plan.dates].map(([id, at]) => ({ id, at })));
  return plan;
}

/** More to do in an import's own commit. */
export type Alongside = (draft: Draft, plan: Plan) => Promise<void>;

/** At the Table, new NPCs are numbered among their namesakes, and roll into any running fight. */
export const seatingAt =
  (groupId: string | null): Alongside =>
  (draft, { items }) =>
    seatNewcomers(
      draft,
      groupId,
      items
        .flat()
        .flatMap(({ outcome, result }) => (outcome === 'new' && result && 'play' in result ? result : [])),
    );

/** The whole import is one undo step. Resolves to what was written, or to undefined if nothing could be. */
export async function commitImport(
  imports: ParsedImports,
  choices: Choices,
  label: string,
  alongside?: Alongside,
): Promise<Plan | undefined> {
  const done = await change(
    async (draft) => {
      const plan = await stageImport(draft, imports, choices);
      await alongside?.(draft, plan);
      return plan;
    },
    { label, dated: !imports.some((parsed) => parsed?.backup) },
  );
  return done?.value;
}

/** Whether the parts of one backup hold every character, pack and library entry of this device, as they now stand. */
export const isHeldBy = (parts: ParsedImport[]): Promise<boolean> =>
  transact('r', async (tables) => {
    const held = new Map<string, number>(
      parts.flatMap(({ contents }) => [
        ...contents.characters.map(({ id, updatedAt }) => [`characters ${id}`, updatedAt] as const),
        ...(['packs', 'library'] as const).flatMap((table) =>
          contents[table].map(({ id }) => [`${table} ${id}`, parts[0]?.savedAt ?? 0] as const),
        ),
      ]),
    );
    const dates = new Map((await tables.dates.toArray()).map(({ id, at }) => [id, at]));
    for (const { id, updatedAt } of await tables.cards.toArray()) dates.set(`characters ${id}`, updatedAt);
    for (const table of ['characters', 'packs', 'library'] as const) {
      const keys = (await tables[table].toCollection().primaryKeys()).map((id) => `${table} ${id}`);
      if (keys.some((key) => (held.get(key) ?? -1) < (dates.get(key) ?? 0))) return false;
    }
    return true;
  });
