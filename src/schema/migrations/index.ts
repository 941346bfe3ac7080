import type { TableName } from '~/schema/rows';
import { characterFrom1 } from './characters';
import { gestaltFrom1 } from './gurps';
import { journalEntryFrom1 } from './journal';
import { libraryEntryFrom1 } from './library';
import type { Migration } from './migration';
import { withRulingsFrom1 } from './rulings';

/** Keyed by the format that each step starts from. A table with no step of its own only changes its number. */
export const MIGRATIONS: Record<number, Partial<Record<TableName, Migration>>> = {
  1: {
    characters: characterFrom1,
    journal: journalEntryFrom1,
    gestalts: gestaltFrom1,
    groups: (group) => ({ ...withRulingsFrom1(group), clock: null }),
    settings: withRulingsFrom1,
    library: libraryEntryFrom1,
  },
  // A field that format 3 adds is optional in its schema, which gives its default.
  2: {},
};
