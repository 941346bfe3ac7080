import * as v from 'valibot';
import { FORMAT, identityFields } from '~/rules/common/character';
import { flag, id, int, name, text } from '~/rules/common/data/fields';
import { DisciplineDefinition, PowerDefinition } from '~/rules/d20/psi/power';
import { D20Sheet } from '~/rules/d20/schema';
import { AbilityDefinition, SkillDefinition, TechniqueDefinition } from '~/rules/gurps/psi/ability';
import { GurpsSheet } from '~/rules/gurps/schema';

export const Pack = v.object({
  format: v.literal(FORMAT),
  id,
  name,
  description: text,
  /** A prepared encounter: its description is the GM's notes, and its foes fight together. */
  encounter: v.optional(flag),
});
export type Pack = v.InferOutput<typeof Pack>;

const foeFields = {
  name,
  portrait: identityFields.portrait,
  notes: text,
  /** In a prepared encounter: how many there are, and whether they start out of the players' sight. */
  count: v.optional(int(1, 100)),
  hidden: v.optional(flag),
};

/** An NPC's sheet, apart from any table and any play. */
const FoeDefinition = v.variant('system', [
  v.object({ system: v.literal('d20'), ...foeFields, sheet: D20Sheet }),
  v.object({ system: v.literal('gurps'), ...foeFields, sheet: GurpsSheet }),
]);
export type FoeDefinition = v.InferOutput<typeof FoeDefinition>;

const entryFields = { format: v.literal(FORMAT), id, packId: id };

export const LibraryEntry = v.variant('kind', [
  v.object({ kind: v.literal('discipline'), ...entryFields, definition: DisciplineDefinition }),
  v.object({ kind: v.literal('power'), ...entryFields, definition: PowerDefinition }),
  v.object({ kind: v.literal('ability'), ...entryFields, definition: AbilityDefinition }),
  v.object({ kind: v.literal('skill'), ...entryFields, definition: SkillDefinition }),
  v.object({ kind: v.literal('technique'), ...entryFields, definition: TechniqueDefinition }),
  v.object({ kind: v.literal('foe'), ...entryFields, definition: FoeDefinition }),
]);
export type LibraryEntry = v.InferOutput<typeof LibraryEntry>;

export type FoeEntry = Extract<LibraryEntry, { kind: 'foe' }>;

export type Kind = LibraryEntry['kind'];

/** What an entry holds, apart from where it is kept. */
export type Item<K extends Kind = Kind> = {
  [Each in K]: Pick<Extract<LibraryEntry, { kind: Each }>, 'kind' | 'definition'>;
}[K];
