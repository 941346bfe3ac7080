import { patched, rowById } from '~/rules/common/data/rows';
import { sameName } from '~/rules/common/words';
import type { AbilityDefinition } from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';
import {
  addAbility,
  addSkill,
  addTechnique,
  definitionOfAbility,
  definitionOfSkill,
  definitionOfTechnique,
  withPower,
  withSkill,
} from '~/rules/gurps/sheet/build';
import { skillOf } from '~/rules/gurps/sheet/numbers';
import { reviseAbility, reviseSkill } from '~/rules/gurps/sheet/revise';
import { copyOf, originOf, type SystemRows } from './system-rows';

/** The same as typing the change on the sheet: listed points follow it, and so does a skill that is the ability's own. */
function withAbility(
  before: GurpsSheet,
  rowId: string,
  { power, skill: given, ...fields }: AbilityDefinition,
  newId: () => string,
): GurpsSheet {
  const old = rowById(before.abilities, rowId);
  const [powered, powerId] = withPower(before, power, newId);
  const { power: _, skill: own, ...had } = definitionOfAbility(before, old);
  // What an entry no longer has must leave its copy too.
  const cleared = Object.fromEntries(Object.keys(had).map((field) => [field, undefined]));
  const revised = reviseAbility(powered, rowId, { ...cleared, ...fields, powerId });
  const skill = given ?? own;
  if (!skill) return revised;
  const kept = [skillOf(before, old), skillOf(revised, old)].find(
    (row) => row && sameName(row.name, skill.name),
  );
  const [sheet, skillId] = kept ? [revised, kept.id] : withSkill(revised, { ...skill, power }, newId);
  return reviseSkill({ ...sheet, abilities: patched(sheet.abilities, rowId, { skillId }) }, skillId, skill);
}

export const GURPS_ROWS: SystemRows<GurpsSheet> = {
  copies: (sheet) => [
    ...sheet.abilities.map((row) =>
      copyOf(row, { kind: 'ability', definition: definitionOfAbility(sheet, row) }),
    ),
    ...sheet.skills.map((row) => copyOf(row, { kind: 'skill', definition: definitionOfSkill(sheet, row) })),
    ...sheet.techniques.map((row) =>
      copyOf(row, { kind: 'technique', definition: definitionOfTechnique(sheet, row) }),
    ),
  ],
  add(sheet, entry, { shelf, newId }, skillId) {
    const { kind, definition } = entry;
    const origin = originOf(entry);
    if (kind === 'skill') return addSkill(sheet, definition, newId, origin);
    if (kind === 'technique') return addTechnique(sheet, definition, newId, origin, skillId);
    return kind === 'ability'
      ? addAbility(sheet, { ...definition, skill: shelf.skillFor(definition) }, newId, origin)
      : undefined;
  },
  update(sheet, rowId, { kind, definition }, { newId }) {
    if (kind === 'ability') return withAbility(sheet, rowId, definition, newId);
    if (kind === 'technique') {
      const { skill: _, ...fields } = definition;
      return { ...sheet, techniques: patched(sheet.techniques, rowId, fields) };
    }
    if (kind !== 'skill') return undefined;
    const { power, ...fields } = definition;
    const [powered, powerId] = withPower(sheet, power, newId);
    return reviseSkill(powered, rowId, { ...fields, powerId });
  },
};
