import { groupBy } from 'es-toolkit';
import { digest, stableIds } from '~/formats/digest';
import { SYSTEM_NAMES } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { nameKey, sameName } from '~/rules/common/words';
import type { Item, LibraryEntry, Pack } from '~/schema/library';

/** The discipline, power or skill that an item is filed under. */
export function headingOf({ kind, definition }: Item): string {
  switch (kind) {
    case 'discipline':
      return definition.name;
    case 'power':
      return definition.discipline;
    case 'technique':
      return definition.skill ?? 'Any skill';
    case 'foe':
      return `${SYSTEM_NAMES[definition.system]} foes`;
    default:
      return definition.power;
  }
}

/** Two items with one key are the same thing, perhaps at different times. */
export const itemKey = (item: Item): string =>
  `${item.kind}\n${nameKey(headingOf(item))}\n${nameKey(item.definition.name)}`;

export const packNamed = (name: string, description = ''): Pack => ({
  format: FORMAT,
  id: `pack-${digest(nameKey(name))}`,
  name: name.trim().slice(0, LIMITS.name),
  description: description.slice(0, LIMITS.text),
});

/** The pack that an import of that name goes into: the one so called, or else a new one. */
export function packCalled(packs: readonly Pack[], name: string, description: string): Pack {
  const fresh = packNamed(name, description);
  const namesake = packs.find((pack) => sameName(pack.name, fresh.name));
  // A pack that was renamed still has the id that its old name gives.
  while (!namesake && packs.some(({ id }) => id === fresh.id)) fresh.id = `pack-${digest(fresh.id)}`;
  return namesake ?? fresh;
}

/** Starts the id of an entry that came from a list, and was not typed in. */
export const FROM_LIST = 'entry-';

/** Ids come from names, so that the same list makes the same entries on any device. Exact repeats count once. */
export function entriesOf(pack: Pack, items: readonly Item[]): LibraryEntry[] {
  const idOf = stableIds(FROM_LIST);
  const distinct = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...distinct.values()].map((item) => ({
    ...item,
    format: FORMAT,
    id: idOf(pack.id, itemKey(item)),
    packId: pack.id,
  }));
}

/**
 * Gives each incoming entry the id of its namesake `here`, which may have been typed in or renamed since.
 * Failing that, it takes the id that it had when the list was `last` read.
 */
export function asNamesakes(
  incoming: LibraryEntry[],
  here: LibraryEntry[],
  last: LibraryEntry[],
  newId: () => string,
): LibraryEntry[] {
  const ids = new Map<LibraryEntry, string>();
  const taken = new Set<string>();
  for (const known of [here, last]) {
    const keys = new Map(known.map((entry) => [entry.id, itemKey(entry)]));
    const pair = (find: (entry: LibraryEntry) => string | undefined): void => {
      for (const entry of incoming.filter((one) => !ids.has(one))) {
        const id = find(entry);
        if (id === undefined || taken.has(id)) continue;
        ids.set(entry, id);
        taken.add(id);
      }
    };
    pair((entry) => (keys.get(entry.id) === itemKey(entry) ? entry.id : undefined));
    const spare = groupBy(
      known.filter(({ id }) => !taken.has(id)),
      itemKey,
    );
    pair((entry) => spare[itemKey(entry)]?.shift()?.id);
  }
  for (const { id } of here) taken.add(id);
  return incoming.map((entry) => ({
    ...entry,
    id: ids.get(entry) ?? (taken.has(entry.id) ? newId() : entry.id),
  }));
}

/** "Telepathy powers" from "Telepathy powers.csv". */
export const withoutExtension = (fileName: string): string =>
  fileName.replace(/(\.(csv|tsv|txt|json|gcs|gct|adq|skl))+$/i, '');
