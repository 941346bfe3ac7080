import { isEqual } from 'es-toolkit';
import type { Character, CharacterOf, System } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import type { Item, LibraryEntry } from '~/schema/library';
import { D20_ROWS } from './d20-rows';
import { GURPS_ROWS } from './gurps-rows';
import { itemKey } from './pack';
import type { Shelf } from './shelf';
import type { Copy, SystemRows } from './system-rows';

type Sheet = Character['sheet'];

const SYSTEM_ROWS: { [S in System]: SystemRows<CharacterOf<S>['sheet']> } = {
  d20: D20_ROWS,
  gurps: GURPS_ROWS,
};

const rowsOf = ({ system }: Character): SystemRows<Sheet> => SYSTEM_ROWS[system];

type Place = { rowId: string; item: Pick<Item, 'kind'> };

/** An ability and its skill may share an id. */
export const sameRow = (a: Place, b: Place): boolean => a.rowId === b.rowId && a.item.kind === b.item.kind;

export const copiesOf = (character: Character): Copy[] => rowsOf(character).copies(character.sheet);

/** Whether a character `has` an entry already, or only a `namesake` that says something else. */
export type Holding = { has: boolean; namesake?: Copy };

/** A technique for any skill can be had again and again. */
export function holdingsOf(character: Character): (entry: LibraryEntry) => Holding {
  const copies = copiesOf(character);
  const origins = new Set(copies.map(({ origin }) => origin?.entryId));
  const byKey = new Map(copies.map((copy) => [itemKey(copy.item), copy]));
  return (entry) => {
    if (needsSkill(entry)) return { has: false };
    const namesake = byKey.get(itemKey(entry));
    const has =
      origins.has(entry.id) || (!!namesake && isEqual(offeredBy(entry, namesake), namesake.item.definition));
    return has ? { has } : { has, namesake };
  };
}

export const skillsOf = (character: Character): { id: string; name: string }[] =>
  copiesOf(character).flatMap(({ rowId, item }) =>
    item.kind === 'skill' ? { id: rowId, name: item.definition.name } : [],
  );

/** What a copy would say once it follows an entry. Where the entry names no skill, the copy keeps its own. */
export function offeredBy(entry: LibraryEntry, { item }: Copy): LibraryEntry['definition'] {
  if (entry.kind === 'technique' && item.kind === 'technique')
    return { ...entry.definition, skill: item.definition.skill };
  if (entry.kind !== 'ability' || item.kind !== 'ability') return entry.definition;
  return { ...entry.definition, skill: entry.definition.skill ?? item.definition.skill };
}

export const needsSkill = (item: Item): boolean =>
  item.kind === 'technique' && item.definition.skill === null;

/** The character with the sheet that their system makes of an entry. */
export function withSheet(
  character: Character,
  entry: LibraryEntry,
  revise: (rows: SystemRows<Sheet>, sheet: Sheet) => Sheet | undefined,
): Character {
  const sheet =
    revise(rowsOf(character), character.sheet) ??
    refuse(`${entry.definition.name} belongs to the other system.`);
  return { ...character, sheet } as Character;
}

export const withCopy = (
  character: Character,
  entry: LibraryEntry,
  shelf: Shelf,
  newId: () => string,
  skillId: string | null = null,
): Character =>
  withSheet(character, entry, (rows, sheet) => rows.add(sheet, entry, { shelf, newId }, skillId));
