import { groupBy, isEqual, pick, sortBy } from 'es-toolkit';
import { isObject } from '~/formats/file/json';
import { type Difference, UNKNOWN } from '~/formats/merge';
import { asNamesakes, FROM_LIST, itemKey } from '~/formats/packs/pack';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { withChanges } from '~/rules/common/data/rows';
import type { LibraryEntry, Pack } from '~/schema/library';
import { readable } from '~/schema/migrate';
import { type Source, sourceId, sourceOf } from '~/schema/source';
import type { PlanItem } from './batch';
import type { FilePlan } from './file-plan';
import { type Answer, mergeAsking } from './questions';

type Whole = Pack & { entries: LibraryEntry[] };

/** A pack's id could be "__proto__", so it is no key by itself. */
function entriesByPack(entries: LibraryEntry[]): (packId: string) => LibraryEntry[] {
  const groups = groupBy(entries, ({ packId }) => `pack ${packId}`);
  return (packId) => groups[`pack ${packId}`] ?? [];
}

const withEntries = (pack: Pack, entries: LibraryEntry[]): Whole => ({
  ...pack,
  entries: sortBy(entries, ['id']),
});

const byId = (entries: LibraryEntry[] = []): Map<string, LibraryEntry> =>
  new Map(entries.map((entry) => [entry.id, entry]));

const packIn = memoizeByObject(({ said }: Source): Whole | undefined => {
  const [pack] = readable('packs', [said]);
  const entries = isObject(said) && Array.isArray(said.entries) ? said.entries : [];
  return pack && { ...pack, entries: readable('library', entries) };
});

/** What the pack's files last said. For an entry that was typed in here, that is the file that it was exported in. */
function baseOf({ parsed, batch }: FilePlan, packId: string): Whole | undefined {
  const [exported, imported] = (['exportedPack', 'pack'] as const).map((kind) => {
    const source = parsed.backup ? undefined : batch.device.sources.rows.get(sourceId(kind, packId));
    return source && packIn(source);
  });
  const typedIn = exported?.entries.filter(({ id }) => !id.startsWith(FROM_LIST)) ?? [];
  const pack = imported ?? exported;
  return pack && { ...pack, entries: [...byId([...typedIn, ...(imported?.entries ?? [])]).values()] };
}

/** The file's entries laid over `entries`. A list says nothing of the fields that it does not state. */
function overlaid({ parsed }: FilePlan, entries: LibraryEntry[] | undefined, incoming: Whole): Whole {
  const all = byId(entries);
  for (const entry of incoming.entries) {
    const [old, fields] = [all.get(entry.id), parsed.statedFields?.get(itemKey(entry))];
    const given: Record<string, unknown> = entry.definition;
    const stated = Object.fromEntries(fields?.map((field) => [field, given[field]]) ?? []);
    const next = old && fields ? { ...old, definition: withChanges(old.definition, stated) } : entry;
    all.set(entry.id, next as LibraryEntry);
  }
  return { ...incoming, entries: [...all.values()] };
}

function update(file: FilePlan, item: PlanItem<Whole>, here: Whole, base: Whole | undefined): Whole {
  const { parsed, batch } = file;
  function withoutBase({ path: [, entry] }: Difference): Answer | undefined {
    if (!parsed.backup) return undefined;
    const isOutdated =
      typeof entry === 'object' ? file.isOutdated('library', entry.id) : file.isOutdated('packs', here.id);
    return isOutdated ? 'skip' : 'replace';
  }
  // With no base, an entry that is not here is simply new, unless a backup's copy is older than its deletion.
  const ours = byId(here.entries);
  const deleted = item.incoming.entries.filter(
    ({ id }) => parsed.backup && !ours.has(id) && file.isLaterHere('library', id),
  );
  const unknown = { name: UNKNOWN, description: UNKNOWN, entries: deleted } as unknown as Whole;
  const theirs = overlaid(file, here.entries, item.incoming);
  // A list is matched by its pack's name, and has no more to say of the pack.
  const named = parsed.statedFields ? { ...theirs, ...pick(here, ['name', 'description']) } : theirs;
  const { merged, questions } = mergeAsking(base ?? unknown, here, named, {
    key: item.key,
    choices: batch.choices,
    withoutBase,
  });
  item.questions = [...(item.questions ?? []), ...questions];
  return merged;
}

function planPack(file: FilePlan, pack: Pack, given: LibraryEntry[], ours: LibraryEntry[]): void {
  const { parsed, batch } = file;
  const { packs, library } = batch.device;
  const stored = packs.rows.get(pack.id);
  const base = stored && baseOf(file, pack.id);
  const theirs = parsed.statedFields ? asNamesakes(given, ours, base?.entries ?? [], batch.newId) : given;
  const [incoming, here] = [withEntries(pack, theirs), stored && withEntries(stored, ours)];
  const [item, isFirst] = file.decide(
    'packs',
    pack.id,
    incoming,
    here,
    isEqual(here, incoming) ? undefined : { choices: ['update', 'replace', 'both', 'skip'], usual: 'update' },
  );
  const { outcome } = item;
  if (outcome === 'skip') return;
  if (!parsed.backup && outcome !== 'both')
    file.remember(sourceOf('pack', overlaid(file, outcome === 'replace' ? [] : base?.entries, incoming)));
  if (outcome === 'same' && isFirst) return;

  const updates = here && (outcome === 'update' || outcome === 'same');
  const { entries, ...row } = updates
    ? update(file, item, here, base)
    : { ...(item.result ?? incoming), entries: theirs };
  const old = byId(outcome === 'both' ? [] : ours);
  const written = entries.map((entry) => {
    const isTaken = (library.rows.get(entry.id)?.packId ?? row.id) !== row.id;
    return { ...entry, packId: row.id, id: isTaken ? batch.newId() : entry.id };
  });
  if (outcome === 'replace' && isFirst) for (const { id } of ours) library.remove(id);
  for (const entry of written) {
    if (updates && isEqual(entry, old.get(entry.id))) continue;
    library.put(entry);
    if (parsed.dates || old.has(entry.id)) file.keepDate('library', entry.id);
  }
  if (!isEqual(row, stored)) {
    packs.put(row);
    file.keepDate('packs', row.id);
  }
  item.result = withEntries(row, written);
}

export function planPacks(file: FilePlan): void {
  const { contents } = file.parsed;
  const here = entriesByPack([...file.batch.device.library.rows.values()]);
  const inFile = entriesByPack(contents.library);
  for (const pack of contents.packs) planPack(file, pack, inFile(pack.id), here(pack.id));
}
