import { isEqual } from 'es-toolkit';
import { digest } from '~/formats/digest';
import type { Choices } from '~/formats/import/choices';
import { mergeAsking, type Question } from '~/formats/import/questions';
import { UNKNOWN } from '~/formats/merge';
import type { Character } from '~/rules/character';
import type { Origin } from '~/rules/common/data/fields';
import { patched } from '~/rules/common/data/rows';
import type { Kind, LibraryEntry } from '~/schema/library';
import { copiesOf, offeredBy, withSheet } from './copies';
import type { Shelf } from './shelf';
import { type Copy, fieldDigest, originOf } from './system-rows';

type Definition = LibraryEntry['definition'];

/** A library entry that has changed since a character's copy of it was made, and the copy with those changes. */
type Update = { copy: Copy; entry: LibraryEntry; offered: Definition; questions: Question[] };

/** Stands for a value that neither the copy nor the entry has any longer. */
const SUPERSEDED = Symbol('superseded');

/** The entry as it was when it was copied, as far as a merge needs to know. Formats 1 and 2 kept one digest only. */
function baseOf({ origin, item }: Copy, theirs: Definition): Definition | typeof UNKNOWN {
  if (origin?.fields === undefined)
    return origin?.digest === digest(item.definition) ? item.definition : UNKNOWN;
  const sides: Record<string, unknown>[] = [item.definition, theirs];
  const fields = [...new URLSearchParams(origin.fields)].map(([field, print]) => {
    const side = sides.find((one) => field in one && fieldDigest(one[field]) === print);
    // An ability that named no skill was given one when it was copied, which is no edit.
    if (field === 'skill' && print === fieldDigest(null)) return [field, sides[0]?.skill];
    return [field, side ? side[field] : SUPERSEDED];
  });
  return Object.fromEntries(fields);
}

export const updatesFor = (character: Character, shelf: Shelf, choices: Choices = {}): Update[] =>
  copiesOf(character).flatMap((copy) => {
    const entry = copy.origin && shelf.byId.get(copy.origin.entryId);
    if (entry?.kind !== copy.item.kind || copy.origin?.digest === digest(entry.definition)) return [];
    const [mine, theirs] = [copy.item.definition, offeredBy(entry, copy)];
    const key = `${entry.kind} ${copy.rowId}`;
    const { merged, questions } = mergeAsking(baseOf(copy, theirs), mine, theirs, { key, choices });
    const isChanged = !isEqual(merged, mine) || questions.some(({ asked }) => asked);
    return isChanged ? { copy, entry, offered: merged, questions } : [];
  });

/** The list of a sheet that each kind of entry is copied into. */
const LISTS: Record<Kind, string> = {
  discipline: 'disciplines',
  power: 'powers',
  ability: 'abilities',
  skill: 'skills',
  technique: 'techniques',
  foe: '',
};

/** Ties a row to an entry as it now stands, so that only later changes are offered. */
export function withOrigin(character: Character, { rowId, item }: Copy, origin: Origin): Character {
  const sheet: Record<string, unknown> = character.sheet;
  const rows = sheet[LISTS[item.kind]] as { id: string; origin: Origin }[];
  return {
    ...character,
    sheet: { ...sheet, [LISTS[item.kind]]: patched(rows, rowId, { origin }) },
  } as Character;
}

export function withUpdate(
  character: Character,
  { copy, entry, offered = entry.definition }: Pick<Update, 'copy' | 'entry'> & Partial<Update>,
  shelf: Shelf,
  newId: () => string,
): Character {
  const updated = withSheet(character, entry, (rows, sheet) =>
    rows.update(sheet, copy.rowId, { ...entry, definition: offered } as LibraryEntry, { shelf, newId }),
  );
  return withOrigin(updated, copy, originOf(entry));
}
