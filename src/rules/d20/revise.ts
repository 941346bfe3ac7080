import { refuse } from '~/rules/common/refusal';
import { without } from '~/rules/common/rows';
import { nameKey, sameName } from '~/rules/common/words';
import { DISCIPLINES } from './build';
import type { Discipline, PowerDefinition } from './power';
import type { D20Sheet } from './schema';

/** Adds a discipline with no Ranks as the last row. A standard one comes with its key ability. */
export function addDiscipline(sheet: D20Sheet, name: string, id: string): D20Sheet {
  if (sheet.disciplines.some((row) => sameName(row.name, name))) refuse(`${name} is already on the sheet.`);
  const standard = DISCIPLINES.find((row) => sameName(row.name, name));
  const discipline: Discipline = { id, name, keyAbility: 'int', ...standard, ranks: 0 };
  return { ...sheet, disciplines: [...sheet.disciplines, discipline] };
}

export const removePower = (sheet: D20Sheet, id: string): D20Sheet => ({
  ...sheet,
  powers: without(sheet.powers, id),
});

/** Its powers go with it. */
export const removeDiscipline = (sheet: D20Sheet, id: string): D20Sheet => ({
  ...sheet,
  disciplines: without(sheet.disciplines, id),
  powers: sheet.powers.filter((power) => power.disciplineId !== id),
});

/** Those of the powers on offer that belong to this discipline and that the sheet lacks. */
function lacking(
  sheet: D20Sheet,
  discipline: Discipline,
  offered: readonly PowerDefinition[],
): PowerDefinition[] {
  const own = new Set(
    sheet.powers.filter((power) => power.disciplineId === discipline.id).map(({ name }) => nameKey(name)),
  );
  return offered.filter(
    (power) => sameName(power.discipline, discipline.name) && !own.has(nameKey(power.name)),
  );
}

/** Those of the powers on offer that the sheet's Ranks are enough for. */
export const withinRanks = (sheet: D20Sheet, offered: readonly PowerDefinition[]): PowerDefinition[] =>
  offered.filter((power) =>
    sheet.disciplines.some(({ name, ranks }) => ranks >= power.rank && sameName(name, power.discipline)),
  );

/** Those of the powers on offer that the sheet lacks and that one more Rank would open. */
export const offeredAtNextRank = (
  sheet: D20Sheet,
  discipline: Discipline,
  offered: readonly PowerDefinition[],
): PowerDefinition[] =>
  lacking(sheet, discipline, offered).filter(({ rank }) => rank === discipline.ranks + 1);
