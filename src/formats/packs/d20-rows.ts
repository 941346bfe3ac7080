import { patched } from '~/rules/common/data/rows';
import { sameName } from '~/rules/common/words';
import type { D20Sheet } from '~/rules/d20/schema';
import { addPower, definitionOf } from '~/rules/d20/sheet/build';
import type { LibraryEntry } from '~/schema/library';
import type { Shelf } from './shelf';
import { copyOf, originOf, type Supplies, type SystemRows } from './system-rows';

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

function add(sheet: D20Sheet, entry: LibraryEntry, { shelf, newId }: Supplies): D20Sheet | undefined {
  if (entry.kind === 'discipline') return withDiscipline(sheet, entry, newId);
  if (entry.kind !== 'power') return undefined;
  const ready = withDiscipline(sheet, disciplineFor(shelf, entry.packId, entry.definition.discipline), newId);
  return addPower(ready, entry.definition, newId, originOf(entry));
}

export const D20_ROWS: SystemRows<D20Sheet> = {
  copies: (sheet) => [
    ...sheet.powers.map((row) => copyOf(row, { kind: 'power', definition: definitionOf(sheet, row) })),
    ...sheet.disciplines.map(({ name, keyAbility, ...row }) =>
      copyOf(row, { kind: 'discipline', definition: { name, keyAbility } }),
    ),
  ],
  add,
  update(sheet, rowId, entry, supplies) {
    if (entry.kind === 'discipline')
      return { ...sheet, disciplines: patched(sheet.disciplines, rowId, entry.definition) };
    // A fresh copy brings any discipline that the power has moved to.
    const added = add(sheet, entry, supplies);
    const fresh = added?.powers.at(-1);
    return (
      added &&
      fresh && {
        ...added,
        powers: sheet.powers.map((row) => (row.id === rowId ? { ...fresh, id: rowId } : row)),
      }
    );
  },
};
