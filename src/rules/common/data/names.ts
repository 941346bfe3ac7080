import { once } from 'es-toolkit';
import { sameName } from '~/rules/common/words';

// Making one is slow, and Play sorts nothing as it starts.
const collator = once(() => new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' }));

/** The order of every list of names: "cultist 2" comes before "Cultist 10". */
export const compareNames = (a: string, b: string): number => collator().compare(a, b);

/** A row, and the discipline, power or skill that it is under, if any. */
export type NamedRow = {
  id: string;
  name: string;
  disciplineId?: string;
  powerId?: string;
  skillId?: string | null;
};

const parentOf = (row: NamedRow): unknown => row.disciplineId ?? row.powerId ?? row.skillId;

/** Why a row of psi cannot have its name. The library and imports find these rows by name, so no two may share one. */
export function nameProblem(rows: readonly NamedRow[], row: NamedRow): string | null {
  if (row.name.trim() === '') return 'Give it a name.';
  const twin = rows.find(
    (other) => other.id !== row.id && parentOf(other) === parentOf(row) && sameName(other.name, row.name),
  );
  return twin ? `${twin.name} is already on the sheet.` : null;
}
