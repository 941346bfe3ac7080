import { digest, stableIds } from '~/formats/digest';
import type { Item, LibraryEntry, Pack } from '~/formats/library';
import { FORMAT } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/limits';
import { nameKey } from '~/rules/common/words';

/** The discipline, power or skill that an item is filed under. */
export function headingOf({ kind, definition }: Item): string {
  switch (kind) {
    case 'discipline':
      return definition.name;
    case 'power':
      return definition.discipline;
    case 'technique':
      return definition.skill ?? 'Any skill';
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

/** Ids come from names, so that importing a corrected list updates its entries. Exact repeats count once. */
export function entriesOf(pack: Pack, items: readonly Item[]): LibraryEntry[] {
  const idOf = stableIds('entry-');
  const distinct = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...distinct.values()].map((item) => ({
    ...item,
    format: FORMAT,
    id: idOf(pack.id, itemKey(item)),
    packId: pack.id,
  }));
}

/** "Telepathy powers" from "Telepathy powers.csv". */
export const withoutExtension = (fileName: string): string =>
  fileName.replace(/(\.(csv|tsv|txt|json|gcs|gct|adq|skl))+$/i, '');
