import { isEqual } from 'es-toolkit';
import type { Character } from '~/rules/character';
import type { Origin } from '~/rules/common/fields';
import { patched, rowById } from '~/rules/common/rows';
import { sameName } from '~/rules/common/words';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import type { AbilityDefinition, TechniqueDefinition } from '~/rules/gurps/ability';
import { withPower, withSkill } from '~/rules/gurps/build';
import { reviseAbility, reviseSkill } from '~/rules/gurps/revise';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { skillOf } from '~/rules/gurps/sheet';
import type { Kind, LibraryEntry } from '~/schema/library';
import { type Copy, copiesOf, offeredBy, originOf, withCopy } from './copies';
import type { Shelf } from './shelf';

/** A library entry that has changed since a character's copy of it was made, or last compared. */
type Update = { copy: Copy; entry: LibraryEntry; offered: LibraryEntry['definition'] };

export const updatesFor = (character: Character, shelf: Shelf): Update[] =>
  copiesOf(character).flatMap((copy) => {
    const entry = copy.origin && shelf.byId.get(copy.origin.entryId);
    if (entry?.kind !== copy.item.kind || isEqual(copy.origin, originOf(entry))) return [];
    const offered = offeredBy(entry, copy);
    return isEqual(offered, copy.item.definition) ? [] : { copy, entry, offered };
  });

/** Ties a row to an entry as it now stands, so that only later changes are offered. */
export function withOrigin(character: Character, { rowId, item }: Copy, origin: Origin): Character {
  const tied = <Row extends { id: string }>(kind: Kind, rows: Row[]): Row[] =>
    rows.map((row) => (kind === item.kind && row.id === rowId ? { ...row, origin } : row));
  if (character.system === 'd20') {
    const { sheet } = character;
    return {
      ...character,
      sheet: {
        ...sheet,
        powers: tied('power', sheet.powers),
        disciplines: tied('discipline', sheet.disciplines),
      },
    };
  }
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

/** The same as typing the change on the sheet: listed points follow it, and so does a skill that is the ability's own. */
function withAbility(
  before: GurpsSheet,
  rowId: string,
  { power, skill, ...fields }: AbilityDefinition,
  newId: () => string,
): GurpsSheet {
  const [powered, powerId] = withPower(before, power, newId);
  const revised = reviseAbility(powered, rowId, { ...fields, powerId });
  if (!skill) return revised;
  const old = rowById(before.abilities, rowId);
  const kept = [skillOf(before, old), skillOf(revised, old)].find(
    (row) => row && sameName(row.name, skill.name),
  );
  const [sheet, skillId] = kept ? [revised, kept.id] : withSkill(revised, { ...skill, power }, newId);
  return reviseSkill({ ...sheet, abilities: patched(sheet.abilities, rowId, { skillId }) }, skillId, skill);
}

function gurpsUpdated(sheet: GurpsSheet, { copy, entry, offered }: Update, newId: () => string): GurpsSheet {
  if (entry.kind === 'ability') return withAbility(sheet, copy.rowId, offered as AbilityDefinition, newId);
  if (entry.kind === 'skill') {
    const { power, ...fields } = entry.definition;
    const [powered, powerId] = withPower(sheet, power, newId);
    return reviseSkill(powered, copy.rowId, { ...fields, powerId });
  }
  const { skill: _, ...fields } = offered as TechniqueDefinition;
  return { ...sheet, techniques: patched(sheet.techniques, copy.rowId, fields) };
}

function d20Updated(
  character: D20Character,
  { copy, entry }: Update,
  shelf: Shelf,
  newId: () => string,
): D20Sheet {
  const { powers, disciplines } = character.sheet;
  if (entry.kind === 'discipline') {
    return { ...character.sheet, disciplines: patched(disciplines, copy.rowId, entry.definition) };
  }
  // A fresh copy brings any discipline that the power has moved to.
  const { sheet } = withCopy(character, entry, shelf, newId) as D20Character;
  return { ...sheet, powers: patched(powers, copy.rowId, { ...sheet.powers.at(-1), id: copy.rowId }) };
}

/** The row keeps its id and its place, so that whatever is maintained or kept up goes on. */
export function withUpdate(
  character: Character,
  update: Update,
  shelf: Shelf,
  newId: () => string,
): Character {
  const updated =
    character.system === 'd20'
      ? { ...character, sheet: d20Updated(character, update, shelf, newId) }
      : { ...character, sheet: gurpsUpdated(character.sheet, update, newId) };
  return withOrigin(updated, update.copy, originOf(update.entry));
}
