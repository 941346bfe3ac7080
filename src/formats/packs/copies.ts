import { isEqual } from 'es-toolkit';
import { digest } from '~/formats/digest';
import type { Character } from '~/rules/character';
import type { Origin } from '~/rules/common/fields';
import { refuse } from '~/rules/common/refusal';
import { sameName } from '~/rules/common/words';
import { addPower, definitionOf } from '~/rules/d20/build';
import type { D20Sheet } from '~/rules/d20/schema';
import {
  addAbility,
  addSkill,
  addTechnique,
  definitionOfAbility,
  definitionOfSkill,
  definitionOfTechnique,
} from '~/rules/gurps/build';
import type { Item, LibraryEntry } from '~/schema/library';
import { itemKey } from './pack';
import type { Shelf } from './shelf';

/** A row of a character's sheet, as the library would hold it. */
export type Copy = { rowId: string; origin: Origin; item: Item };

type Place = { rowId: string; item: Pick<Item, 'kind'> };

/** An ability and its skill may share an id. */
export const sameRow = (a: Place, b: Place): boolean => a.rowId === b.rowId && a.item.kind === b.item.kind;

export const originOf = (entry: LibraryEntry): Origin => ({
  entryId: entry.id,
  digest: digest(entry.definition),
});

export function copiesOf(character: Character): Copy[] {
  const copy = (row: { id: string; origin?: Origin }, item: Item): Copy => ({
    rowId: row.id,
    origin: row.origin ?? null,
    item,
  });
  if (character.system === 'd20') {
    const { sheet } = character;
    return [
      ...sheet.powers.map((row) => copy(row, { kind: 'power', definition: definitionOf(sheet, row) })),
      ...sheet.disciplines.map(({ name, keyAbility, ...row }) =>
        copy(row, { kind: 'discipline', definition: { name, keyAbility } }),
      ),
    ];
  }
  const { sheet } = character;
  return [
    ...sheet.abilities.map((row) =>
      copy(row, { kind: 'ability', definition: definitionOfAbility(sheet, row) }),
    ),
    ...sheet.skills.map((row) => copy(row, { kind: 'skill', definition: definitionOfSkill(sheet, row) })),
    ...sheet.techniques.map((row) =>
      copy(row, { kind: 'technique', definition: definitionOfTechnique(sheet, row) }),
    ),
  ];
}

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

type DisciplineEntry = Extract<LibraryEntry, { kind: 'discipline' }>;

function withDiscipline(sheet: D20Sheet, entry: DisciplineEntry | undefined, newId: () => string): D20Sheet {
  if (!entry || sheet.disciplines.some(({ name }) => sameName(name, entry.definition.name))) return sheet;
  const discipline = { id: newId(), ...entry.definition, ranks: 0, origin: originOf(entry) };
  return { ...sheet, disciplines: [...sheet.disciplines, discipline] };
}

/** A power's discipline as the library defines it, in the power's own pack if it is there. */
function disciplineFor(shelf: Shelf, packId: string, name: string): DisciplineEntry | undefined {
  const all = shelf.entries
    .filter((entry) => entry.kind === 'discipline')
    .filter(({ definition }) => sameName(definition.name, name));
  return all.find((entry) => entry.packId === packId) ?? all[0];
}

/** Gives a character a copy of an entry as the last row of its kind, with the discipline, power or skill that it needs. */
export function withCopy(
  character: Character,
  entry: LibraryEntry,
  shelf: Shelf,
  newId: () => string,
  skillId: string | null = null,
): Character {
  const origin = originOf(entry);
  const { kind, definition } = entry;
  if (character.system === 'd20') {
    const { sheet } = character;
    if (kind === 'discipline') return { ...character, sheet: withDiscipline(sheet, entry, newId) };
    if (kind === 'power') {
      const ready = withDiscipline(sheet, disciplineFor(shelf, entry.packId, definition.discipline), newId);
      return { ...character, sheet: addPower(ready, definition, newId, origin) };
    }
  } else {
    const { sheet } = character;
    if (kind === 'skill') return { ...character, sheet: addSkill(sheet, definition, newId, origin) };
    if (kind === 'technique')
      return { ...character, sheet: addTechnique(sheet, definition, newId, origin, skillId) };
    if (kind === 'ability') {
      return {
        ...character,
        sheet: addAbility(sheet, { ...definition, skill: shelf.skillFor(definition) }, newId, origin),
      };
    }
  }
  return refuse(`${definition.name} belongs to the other system.`);
}
