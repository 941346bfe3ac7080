import { ABILITY_LIMITS } from '~/rules/gurps/psi/ability';
import { LEVEL_IN_MODIFIER, type Line, levelInName, levelModifiers } from './lines';
import type { GcsRow } from './row';

/** How far to list the costs of an ability that has no last level. */
const OPEN_LEVELS = 30;

/** What a trait costs at `level`: flat modifiers first, then percentages, which take off at most 80%. */
function costAt(row: GcsRow, level: number, extra = 0): number {
  const on = row.modifiers.filter(({ on, name }) => on && !LEVEL_IN_MODIFIER.test(name));
  const flat = on.reduce((total, modifier) => total + modifier.flat, extra);
  const percent = on.reduce((total, modifier) => total + modifier.percent, 0);
  return Math.ceil(
    ((row.basePoints + flat + row.pointsPerLevel * level) * (100 + Math.max(-80, percent))) / 100,
  );
}

/** Point costs of level 1, 2, 3 and so on, as far as the file gives them. */
export function pointsByLevel({ row: outer, parts }: Pick<Line, 'row' | 'parts'>): number[] {
  const [row = outer, other] = parts;
  // A container that names its level is one fixed build, which says nothing of other levels.
  if (other || levelInName(outer.name) !== null) return [];
  const steps = new Map(levelModifiers(row).map(({ level, flat }) => [level, flat]));
  if (steps.size > 0) {
    const costs: number[] = [];
    for (let level = 1; steps.has(level) && level <= ABILITY_LIMITS.levelsPriced; level++)
      costs.push(costAt(row, 0, steps.get(level)));
    return costs;
  }
  if (row.pointsPerLevel === 0) return [Math.round(outer.points)];
  // Modifiers can price a trait in ways that this sum does not know. GCS's own figure tells.
  if (!row.disabled && costAt(row, row.level ?? 0) !== outer.points)
    return row.level === 1 ? [Math.round(outer.points)] : [];
  return Array.from({ length: OPEN_LEVELS }, (_, i) => costAt(row, i + 1));
}
