import { isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import type { Origin } from '~/rules/common/data/fields';
import { patched } from '~/rules/common/data/rows';
import type { Kind, LibraryEntry } from '~/schema/library';
import { copiesOf, offeredBy, withSheet } from './copies';
import type { Shelf } from './shelf';
import { type Copy, originOf } from './system-rows';

/** A library entry that has changed since a character's copy of it was made, or last compared. */
type Update = { copy: Copy; entry: LibraryEntry; offered: LibraryEntry['definition'] };

export const updatesFor = (character: Character, shelf: Shelf): Update[] =>
  copiesOf(character).flatMap((copy) => {
    const entry = copy.origin && shelf.byId.get(copy.origin.entryId);
    if (entry?.kind !== copy.item.kind || isEqual(copy.origin, originOf(entry))) return [];
    const offered = offeredBy(entry, copy);
    return isEqual(offered, copy.item.definition) ? [] : { copy, entry, offered };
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
  { copy, entry }: Pick<Update, 'copy' | 'entry'>,
  shelf: Shelf,
  newId: () => string,
): Character {
  const updated = withSheet(character, entry, (rows, sheet) =>
    rows.update(sheet, copy.rowId, entry, { shelf, newId }),
  );
  return withOrigin(updated, copy, originOf(entry));
}
