import { add, type Modifier, type Sum, sum, sumOf, sumOfSome } from '~/rules/common/rolls/modifiers';
import { counted } from '~/rules/common/words';
import type { Ability, Discipline, Power } from '~/rules/d20/psi/power';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import { ABILITY_NAMES } from './words';

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

export const lacksScore = ({ absentScores }: D20Sheet, ability: Ability): boolean =>
  !!absentScores?.includes(ability);

/** The sheet's own modifier, which is 0 for a score that is absent. */
export const modifierOf = (sheet: D20Sheet, ability: Ability): number =>
  lacksScore(sheet, ability) ? 0 : abilityModifier(sheet.scores[ability]);

/** An ability's modifier as a line of a sum. */
export const abilityPart = (sheet: D20Sheet, ability: Ability): Modifier => ({
  label: ABILITY_NAMES[ability],
  value: modifierOf(sheet, ability),
});

/** The sheet's own, unless it is given what effects add. */
export function threshold(
  { sheet, rulings }: Pick<D20Character, 'sheet' | 'rulings'>,
  effects: (Modifier | null)[] = [],
): Sum {
  const { parts, total } = sumOf([
    abilityPart(sheet, 'con'),
    abilityPart(sheet, 'int'),
    abilityPart(sheet, 'wis'),
    ...(rulings.classLevelAddsToThreshold ? [{ label: 'Class level', value: sheet.classLevel }] : []),
    ...sheet.thresholdModifiers,
    ...sumOfSome(effects).parts,
  ]);
  if (total < 0) parts.push({ label: 'Never below 0', value: -total });
  return { parts, total: Math.max(0, total) };
}

export function disciplineOf(sheet: D20Sheet, power: Power): Discipline {
  const discipline = sheet.disciplines.find(({ id }) => id === power.disciplineId);
  if (!discipline) throw new Error(`${power.name} has no discipline`);
  return discipline;
}

/** A psionist, as against someone with a class level and nothing to show for it. */
export const hasRanks = ({ classLevel, disciplines }: D20Sheet): boolean =>
  classLevel > 0 && disciplines.some(({ ranks }) => ranks > 0);

export const isUsable = (sheet: D20Sheet, power: Power): boolean =>
  disciplineOf(sheet, power).ranks >= power.rank;

export const isGranted = (power: Pick<Power, 'drain'>): boolean => power.drain === null;

/** The Strain of maintaining a power that cost this much Drain. */
export const strainFor = (drain: number): number => Math.max(1, 2 * drain);

/** The Strain that activating a power at this Drain starts: none unless it is maintained. */
export const strainOf = (power: Pick<Power, 'drain' | 'maintained'>, drain = power.drain): number =>
  power.maintained && power.drain !== null ? strainFor(drain ?? 0) : 0;

type RankBudget = { budget: Sum; spent: number; left: number };

export function rankBudget(sheet: D20Sheet): RankBudget {
  const budget = sum(
    { label: 'Class level', value: sheet.classLevel },
    { label: 'Bonus Ranks', value: sheet.bonusRanks },
  );
  const spent = add(sheet.disciplines.map((discipline) => discipline.ranks));
  return { budget, spent, left: budget.total - spent };
}

/** The character's own powers that one more Rank in this discipline would make usable. */
export const openedByNextRank = (sheet: D20Sheet, discipline: Discipline): Power[] =>
  sheet.powers.filter((power) => power.disciplineId === discipline.id && power.rank === discipline.ranks + 1);

/** Build limits warn and never block. */
export function buildWarnings(sheet: D20Sheet): string[] {
  const { budget, left } = rankBudget(sheet);
  const warnings = sheet.disciplines
    .filter(({ ranks }) => ranks > sheet.classLevel)
    .map(
      ({ name, ranks }) => `${name} has ${counted(ranks, 'Rank')}, above class level ${sheet.classLevel}.`,
    );
  if (left < 0) warnings.unshift(`${counted(-left, 'Rank')} over the budget of ${budget.total}.`);
  if (sheet.classLevel > sheet.characterLevel) warnings.push('Class level is above character level.');
  return warnings;
}
