import type { Difference } from '~/formats/merge';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { usualAbility } from './fields';
import { FROM_GCS } from './findings';

/**
 * For a sheet that was imported before files were remembered: whether a difference is one that an earlier
 * Mindkeep left, and not one that the player made.
 */
export function isUnedited(here: GurpsSheet, { path, mine }: Difference): boolean {
  const [, field, row, column] = path;
  if (typeof row !== 'object') return (field === 'dr' || field === 'adjustments') && mine === 0;
  const rows: { id: string }[] = here[field as 'gear'];
  // Mindkeep 1 read no attacks or gear.
  if (mine === undefined && column === undefined) return !rows.some(({ id }) => id.startsWith(FROM_GCS));
  const power = here.powers.find(({ id }) => id === row.powerId)?.name ?? '';
  return column === 'resistedBy' && mine === usualAbility(String(row.name), power).resistedBy;
}
