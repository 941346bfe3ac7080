import { folded, searchWords } from '~/rules/common/data/search';
import type { Kind, LibraryEntry } from '~/schema/library';
import { headingOf } from './pack';
import { isBuiltIn } from './shelf';

const ORDER: Kind[] = ['power', 'ability', 'skill', 'technique', 'discipline', 'foe'];

type Indexed = { entry: LibraryEntry; name: string; text?: string };

/** The player's own entries and then the built-in ones, with their words folded once and not on every keystroke. */
type Index = readonly Indexed[];

export function indexOf(entries: readonly LibraryEntry[]): Index {
  const keyed = entries.map((entry) => {
    const [name, heading] = [folded(entry.definition.name), folded(headingOf(entry))];
    const rank = entry.kind === 'power' ? String(entry.definition.rank).padStart(4, '0') : '';
    return {
      entry,
      name,
      key: `${Number(isBuiltIn(entry.packId))} ${ORDER.indexOf(entry.kind)} ${heading}\n${rank} ${name}`,
    };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
}

/** Folded at the first search and not before, which would hold up the opening of a large library. */
const textOf = (indexed: Indexed): string => {
  const { entry } = indexed;
  indexed.text ??= folded(
    `${headingOf(entry)} ${'description' in entry.definition ? entry.definition.description : ''}`,
  );
  return indexed.text;
};

/** Entries that have every word of `query`. Those that have them all in their name come first. */
export function search(
  index: Index,
  query: string,
  wanted: (entry: LibraryEntry) => boolean,
): LibraryEntry[] {
  const words = searchWords(query);
  const byName: LibraryEntry[] = [];
  const byText: LibraryEntry[] = [];
  for (const indexed of index) {
    const { entry, name } = indexed;
    if (!wanted(entry)) continue;
    if (words.every((word) => name.includes(word))) byName.push(entry);
    else if (words.every((word) => name.includes(word) || textOf(indexed).includes(word))) byText.push(entry);
  }
  return byName.concat(byText);
}
