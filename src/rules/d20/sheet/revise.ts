import { without } from '~/rules/common/data/rows';
import { refuse } from '~/rules/common/refusal';
import type { Sum } from '~/rules/common/rolls/modifiers';
import { sameName } from '~/rules/common/words';
import type { Discipline, Power, PowerDefinition } from '~/rules/d20/psi/power';
import type { D20Sheet } from '~/rules/d20/schema';
import { newDiscipline } from './build';
import { disciplineOf, rankBudget } from './numbers';

/** Adds a discipline as the last row. */
export function addDiscipline(sheet: D20Sheet, name: string, id: string): D20Sheet {
  if (sheet.disciplines.some((row) => sameName(row.name, name))) refuse(`${name} is already on the sheet.`);
  return { ...sheet, disciplines: [...sheet.disciplines, newDiscipline(name, id)] };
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

/** Lowest Rank first. */
export const powersIn = (sheet: D20Sheet, { id }: Discipline): Power[] =>
  sheet.powers.filter((power) => power.disciplineId === id).sort((a, b) => a.rank - b.rank);

export const hasPower = (sheet: D20Sheet, { name, discipline }: PowerDefinition): boolean =>
  sheet.powers.some(
    (power) => sameName(power.name, name) && sameName(disciplineOf(sheet, power).name, discipline),
  );

/** Those of the powers on offer that these Ranks are enough for. */
export const withinRanks = (
  { disciplines }: { disciplines: readonly Pick<Discipline, 'name' | 'ranks'>[] },
  offered: readonly PowerDefinition[],
): PowerDefinition[] =>
  offered.filter((power) =>
    disciplines.some(({ name, ranks }) => ranks >= power.rank && sameName(name, power.discipline)),
  );

/** Whether the sheet lacks a power on offer, and one more Rank in this discipline would open it. */
export const isOpenedByNextRank = (
  sheet: D20Sheet,
  { name, ranks }: Discipline,
  power: PowerDefinition,
): boolean =>
  // A first Rank also opens the powers that need none.
  Math.max(1, power.rank) === ranks + 1 && sameName(power.discipline, name) && !hasPower(sheet, power);

/** The budget, less what each discipline holds. */
export function ranksLeft(sheet: D20Sheet): Sum {
  const { budget, left } = rankBudget(sheet);
  const spent = sheet.disciplines
    .filter(({ ranks }) => ranks > 0)
    .map(({ name, ranks }) => ({ label: name, value: -ranks }));
  return { parts: [...budget.parts, ...spent], total: left };
}
