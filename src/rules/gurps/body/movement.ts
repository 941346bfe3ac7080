import { carriedWeight } from '~/rules/common/body/gear';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import type { GurpsSheet } from '~/rules/gurps/schema';

/** Each level of encumbrance, and how many times Basic Lift it takes to pass into the next. */
const LOADS = [
  ['None', 1],
  ['Light', 2],
  ['Medium', 3],
  ['Heavy', 6],
  ['Extra-heavy', Infinity],
] as const;

export const basicSpeed = ({ attributes: { dx, ht }, adjustments }: GurpsSheet): Sum =>
  sum({ label: '(DX + HT) / 4', value: (dx + ht) / 4 }, { label: 'Adjustment', value: adjustments.speed });

const wholeSpeed = (sheet: GurpsSheet): number => Math.floor(basicSpeed(sheet).total);

/** Unencumbered and unhurt, like `basicDodge`. */
export const basicMove = (sheet: GurpsSheet): Sum =>
  sum(
    { label: 'Basic Speed, rounded down', value: wholeSpeed(sheet) },
    { label: 'Adjustment', value: sheet.adjustments.move },
  );

export const basicDodge = (sheet: GurpsSheet): Sum =>
  sum(
    { label: 'Basic Speed + 3', value: wholeSpeed(sheet) + 3 },
    { label: 'Adjustment', value: sheet.adjustments.dodge },
  );

/** In pounds: whole ones from 10 up, and tenths below that. */
export function basicLift({ attributes: { st }, adjustments }: GurpsSheet): number {
  const exact = st ** 2 / 5;
  const lift = (exact >= 10 ? Math.round(exact) : exact) + adjustments.lift;
  return Math.max(0, lift >= 10 ? Math.round(lift) : Math.round(100 * lift) / 100);
}

/** `level` runs from 0 to 4, and holds `upTo` so many pounds. */
type Encumbrance = { weight: number; level: number; name: string; upTo: number | null };

export function encumbrance(sheet: GurpsSheet): Encumbrance {
  const weight = carriedWeight(sheet.gear);
  const limits = LOADS.slice(0, -1).map(([, times]) => Math.round(100 * times * basicLift(sheet)) / 100);
  const level = limits.filter((limit) => weight > limit).length;
  return { weight, level, name: LOADS[level]?.[0] ?? '', upTo: limits[level] ?? null };
}
