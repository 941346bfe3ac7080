import type { Kind, LibraryEntry } from '~/formats/library';
import { same } from '~/formats/same';
import type { Character } from '~/rules/character';
import type { Origin } from '~/rules/common/fields';
import { sameName } from '~/rules/common/words';
import type { Ability, AbilityDefinition } from '~/rules/gurps/ability';
import { addAbility, withPower } from '~/rules/gurps/build';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { type Copy, copiesOf, originOf, withCopy } from './copies';
import type { Shelf } from './shelf';

/** A library entry that has changed since a character's copy of it was made, or last compared. */
export type Update = { copy: Copy; entry: LibraryEntry; offered: LibraryEntry['definition'] };

/** What the copy would say once the change is accepted. Where the entry names no skill, the copy keeps its own. */
function offeredBy(entry: LibraryEntry, { item }: Copy): LibraryEntry['definition'] {
  if (entry.kind === 'technique' && item.kind === 'technique')
    return { ...entry.definition, skill: item.definition.skill };
  if (entry.kind !== 'ability' || item.kind !== 'ability') return entry.definition;
  return { ...entry.definition, skill: entry.definition.skill ?? item.definition.skill };
}

export const updatesFor = (character: Character, shelf: Shelf): Update[] =>
  copiesOf(character).flatMap((copy) => {
    const entry = copy.origin && shelf.byId.get(copy.origin.entryId);
    if (entry?.kind !== copy.item.kind || same(copy.origin, originOf(entry))) return [];
    const offered = offeredBy(entry, copy);
    return same(offered, copy.item.definition) ? [] : { copy, entry, offered };
  });

const changing = <Row extends { id: string }>(
  rows: Row[],
  id: string | null,
  change: (row: Row) => Row,
): Row[] => rows.map((row) => (row.id === id ? change(row) : row));

/** Ties a row to an entry as it now stands, so that only later changes are offered. */
export function withOrigin(character: Character, { rowId, item }: Copy, origin: Origin): Character {
  const tied = <Row extends { id: string }>(kind: Kind, rows: Row[]): Row[] =>
    kind === item.kind ? changing(rows, rowId, (row) => ({ ...row, origin })) : rows;
  if (character.system === 'd20')
    return { ...character, sheet: { ...character.sheet, powers: tied('power', character.sheet.powers) } };
  const { sheet } = character;
  return {
    ...character,
    sheet: {
      ...sheet,
      abilities: tied('ability', sheet.abilities),
      skills: tied('skill', sheet.skills),
      techniques: tied('technique', sheet.techniques),
    },
  };
}

/** The level stays, and so do points that the player typed. Points that came from the price list follow it. */
function withAbility(
  before: GurpsSheet,
  rowId: string,
  definition: AbilityDefinition,
  newId: () => string,
): GurpsSheet {
  const old = before.abilities.find(({ id }) => id === rowId);
  const oldSkill = before.skills.find(({ id }) => id === old?.skillId);
  const keepsSkill = oldSkill && sameName(oldSkill.name, definition.skill?.name ?? '');
  const sheet = addAbility(before, keepsSkill ? { ...definition, skill: null } : definition, newId);
  const fresh = sheet.abilities.at(-1) as Ability;
  const skillId = keepsSkill ? oldSkill.id : fresh.skillId;
  return {
    ...sheet,
    skills: changing(sheet.skills, skillId, (skill) => ({ ...skill, ...definition.skill })),
    abilities: changing(before.abilities, rowId, ({ id, level, points, pointsByLevel }) => ({
      ...fresh,
      id,
      skillId,
      level,
      points: points === pointsByLevel[level - 1] ? (fresh.pointsByLevel[level - 1] ?? points) : points,
    })),
  };
}

function gurpsUpdated(sheet: GurpsSheet, { copy, entry }: Update, newId: () => string): GurpsSheet {
  if (entry.kind === 'ability')
    return withAbility(sheet, copy.rowId, offeredBy(entry, copy) as AbilityDefinition, newId);
  if (entry.kind === 'skill') {
    const { power, ...fields } = entry.definition;
    const [powered, powerId] = withPower(sheet, power, newId);
    return {
      ...powered,
      skills: changing(sheet.skills, copy.rowId, (row) => ({ ...row, ...fields, powerId })),
    };
  }
  if (entry.kind !== 'technique') return sheet;
  const { skill: _, ...fields } = entry.definition;
  return { ...sheet, techniques: changing(sheet.techniques, copy.rowId, (row) => ({ ...row, ...fields })) };
}

/** The row keeps its id and its place, so that whatever is maintained or kept up goes on. */
export function withUpdate(
  character: Character,
  update: Update,
  shelf: Shelf,
  newId: () => string,
): Character {
  const { copy, entry } = update;
  if (character.system === 'gurps') {
    return withOrigin(
      { ...character, sheet: gurpsUpdated(character.sheet, update, newId) },
      copy,
      originOf(entry),
    );
  }
  const { sheet } = withCopy(character, entry, shelf, newId) as typeof character;
  const powers = changing(character.sheet.powers, copy.rowId, (row) => ({
    ...row,
    ...sheet.powers.at(-1),
    id: row.id,
  }));
  return { ...character, sheet: { ...sheet, powers } };
}
