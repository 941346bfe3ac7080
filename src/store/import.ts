import type { ParsedImport, Surroundings } from '~/formats/import/parsed-import';
import { type Choices, type DeviceRows, type Plan, planImport } from '~/formats/import/plan';
import type { Character } from '~/rules/character';
import { report } from '~/rules/common/report';
import type { Card } from '~/schema/card';
import { type Contents, TABLES } from '~/schema/contents';
import { readable } from '~/schema/migrate';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import { keyOf, rowsOf, type Tables, transact } from '~/storage/db';
import { keepRestorePoint } from '~/storage/restore-points';
import type { Draft } from './draft';

type ParsedImports = (ParsedImport | undefined)[];

/** Only the few that are wanted are read whole. */
const characterFinder =
  (cards: Card[]): Surroundings['characters'] =>
  async (wanted) => {
    const ids = cards.filter(wanted).map(({ id }) => id);
    return ids.length > 0
      ? readable('characters', await transact('r', (tables) => tables.characters.bulkGet(ids)))
      : [];
  };

/** Give `cards` if they have been read already. */
export const readSurroundings = (cards?: Card[]): Promise<Surroundings> =>
  transact('r', async (tables) => ({
    characters: characterFinder(cards ?? (await tables.cards.toArray())),
    packs: readable('packs', await tables.packs.toArray()),
    rulings: (readable('settings', await tables.settings.toArray())[0] ?? DEFAULT_SETTINGS).rulings,
    now: Date.now(),
  }));

/** As much of this device as the imports could touch. A preview may give the `library` if it has been read already. */
export async function readDeviceRows(
  tables: Tables,
  imports: ParsedImports,
  library?: DeviceRows['library'],
): Promise<DeviceRows> {
  const namesakes = async <T extends 'characters' | 'gestalts' | 'packs' | 'settings'>(table: T) => {
    const ids = imports.flatMap((parsed) => parsed?.contents[table].map((row) => row.id) ?? []);
    return readable(table, await tables[table].bulkGet(ids));
  };
  const hasPacks = imports.some((parsed) => parsed?.contents.packs.length);
  return {
    characters: await namesakes('characters'),
    gestalts: await namesakes('gestalts'),
    packs: await namesakes('packs'),
    settings: await namesakes('settings'),
    groups: readable('groups', await tables.groups.toArray()),
    library: hasPacks ? (library ?? readable('library', await tables.library.toArray())) : [],
  };
}

/** Asks for keys by character, since asking for each of 100,000 entries takes many seconds. */
async function notYetHere(tables: Tables, entries: Contents['journal']): Promise<Contents['journal']> {
  const ids = [...new Set(entries.map((entry) => entry.characterId))];
  const keys = await Promise.all(ids.map((id) => rowsOf(tables.journal, id).primaryKeys()));
  const taken = new Set(keys.flat().map(String));
  return entries.filter((entry) => !taken.has(String(keyOf(entry))));
}

/** Plans again from the rows as they now are, which another tab may have changed since the preview. */
export async function stageImport(
  draft: Draft,
  imports: ParsedImports,
  choices: Choices,
  newId: () => string,
): Promise<Plan> {
  const { tables, now } = draft;
  const here = await readDeviceRows(tables, imports);
  const plan = planImport(imports, here, choices, newId);
  const { characters, journal } = plan.put;

  for (const id of plan.removedEntries) draft.remove('library', id);
  for (const table of TABLES.filter((name) => name !== 'journal')) {
    for (const row of plan.put[table]) draft.put(table, row);
  }
  for (const entry of await notYetHere(tables, journal)) draft.add('journal', entry);

  const overwritten = new Map<string, Character>(here.characters.map((old) => [old.id, old]));
  for (const character of characters) {
    const old = overwritten.get(character.id);
    if (!old) continue;
    const events = plan.events.get(character.id) ?? [];
    draft.record(old, { character, report: report('data', 'Changed by an import', { events }) });
    await keepRestorePoint(tables, {
      characterId: old.id,
      at: now,
      reason: 'Before an import',
      character: old,
    });
  }
  return plan;
}

export const previewDeviceRows = (
  imports: ParsedImports,
  library?: DeviceRows['library'],
): Promise<DeviceRows> => transact('r', (tables) => readDeviceRows(tables, imports, library));
