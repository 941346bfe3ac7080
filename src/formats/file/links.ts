import { isEqual } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { counted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { type Contents, TABLES } from '~/schema/contents';
import type { Row, TableName } from '~/schema/rows';
import { fieldName, itemName } from './field-names';

type AnyRow = Row<TableName>;

const keyOf = (row: AnyRow): string => ('serial' in row ? `${row.serial} ${row.characterId}` : row.id);

/** A row given twice counts once. Two different rows with one id cannot be told apart by what refers to them. */
function withoutRepeats(table: TableName, rows: AnyRow[]): AnyRow[] {
  const seen = new Map<string, AnyRow>();
  for (const [index, row] of rows.entries()) {
    const first = seen.get(keyOf(row));
    if (first && !isEqual(first, row)) {
      const pair = `${itemName(first, rows.indexOf(first))} and ${itemName(row, index)}`;
      const key = table === 'journal' ? 'serial' : 'id';
      refuse(`${fieldName(table)}: ${pair} differ but have the same ${key}. Give one of them another.`);
    }
    seen.set(keyOf(row), row);
  }
  return [...seen.values()];
}

/** A file edited by hand may have lost a power that is being kept up, or spent more of a pool than there is. */
function settled(character: Character, notes: string[]): Character {
  const mended = rulesOf(character).reconcile(character, character).character;
  // Settling also takes a roll that waits for the player's word as having worked, which is no repair.
  if (isEqual({ ...mended.play, undecided: null }, { ...character.play, undecided: null })) return character;
  notes.push(`${nameOf(character)}’s play state does not fit the sheet, and will be brought into line.`);
  return mended;
}

/** Makes a file's rows agree with each other, and says what that took. */
export function mendLinks(given: Contents): { contents: Contents; notes: string[] } {
  const contents = Object.fromEntries(
    TABLES.map((table) => [table, withoutRepeats(table, given[table])]),
  ) as Contents;
  const notes: string[] = [];

  const characters = new Set(contents.characters.map((character) => character.id));
  const journal = contents.journal.filter((entry) => characters.has(entry.characterId));
  const strays = contents.journal.length - journal.length;
  if (strays > 0) {
    const entries = counted(strays, 'journal entry', 'journal entries');
    notes.push(`${entries} will be left out: the character is not in the file.`);
  }

  const lostPacks = new Set(contents.library.map((entry) => entry.packId));
  for (const pack of contents.packs) lostPacks.delete(pack.id);
  for (const id of lostPacks) contents.packs.push({ format: FORMAT, id, name: 'Recovered', description: '' });
  if (lostPacks.size > 0) notes.push('Library entries whose pack is not in the file go into “Recovered”.');

  return {
    contents: { ...contents, journal, characters: contents.characters.map((one) => settled(one, notes)) },
    notes,
  };
}
