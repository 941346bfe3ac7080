import { digest } from '~/formats/digest';
import type { Origin } from '~/rules/common/data/fields';
import type { Item, LibraryEntry } from '~/schema/library';
import type { Shelf } from './shelf';

/** A row of a character's sheet, as the library would hold it. */
export type Copy = { rowId: string; origin: Origin; item: Item };

export const copyOf = (row: { id: string; origin?: Origin }, item: Item): Copy => ({
  rowId: row.id,
  origin: row.origin ?? null,
  item,
});

/** A short digest of each field, as one string, which costs a tap far less than the fields themselves would. */
const fieldDigests = (definition: object): string =>
  String(
    new URLSearchParams(Object.entries(definition).map(([field, value]) => [field, fieldDigest(value)])),
  );

export const fieldDigest = (value: unknown): string => digest(value).slice(-6);

export const originOf = (entry: LibraryEntry): Origin => ({
  entryId: entry.id,
  digest: digest(entry.definition),
  fields: fieldDigests(entry.definition),
});

export type Supplies = { shelf: Shelf; newId: () => string };

/** How one system's sheet holds library entries. `add` and `update` give undefined for another system's entry. */
export type SystemRows<Sheet> = {
  copies(sheet: Sheet): Copy[];
  /** As the last row of its kind, with the discipline, power or skill that it needs. */
  add(sheet: Sheet, entry: LibraryEntry, supplies: Supplies, skillId: string | null): Sheet | undefined;
  /** The row keeps its id and its place, so that whatever is maintained or kept up goes on. */
  update(sheet: Sheet, rowId: string, entry: LibraryEntry, supplies: Supplies): Sheet | undefined;
};
