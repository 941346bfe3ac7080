import { uniqBy } from 'es-toolkit';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { listed, nameKey } from '~/rules/common/words';
import { inForce } from './change-index';
import type { ChangesTo } from './effects';
import type { ChangeTarget } from './targets';

/** What traits, gear, conditions and effects do to one roll. */
export type RollChanges = {
  counted: Modifier[];
  /** Each is off until it is tapped. No two have the same label. */
  situational: Modifier[];
  /** What no number can say: "Blinded: 50% miss chance". */
  reminders: string[];
  /** That the character cannot act, if the roll is an action. It never blocks one. */
  warning: string | null;
};

/** A target, and the `which` that narrows it. */
export type Reach = readonly [to: ChangeTarget, which?: string];

/** Changes to all of a kind, and to one of that kind. */
export const reachOf = (to: ChangeTarget, which?: string | null): Reach[] =>
  which ? [[to, which], [to]] : [[to]];

/** Changes to a roll that goes by any of these names, and to all rolls. */
export const reachByName = (names: readonly string[]): Reach[] => [
  ...uniqBy(names, nameKey).flatMap((name): Reach[] => (name.trim() ? [['roll', name]] : [])),
  ['allRolls'],
];

export const rangeOfAttack = (ranged?: boolean): string => (ranged ? 'ranged' : 'melee');

export const countedIn = (changes: ChangesTo, reaches: readonly Reach[]): Modifier[] =>
  reaches.flatMap((reach) => changes(...reach));

/** One line for each trait, item or situation. */
export function totalsByLabel(lines: readonly Modifier[]): Modifier[] {
  const totals = new Map<string, number>();
  for (const { label, value } of lines) totals.set(label, (totals.get(label) ?? 0) + value);
  return Array.from(totals, ([label, value]) => ({ label, value }));
}

export const situationalIn = (changes: ChangesTo, reaches: readonly Reach[]): Modifier[] =>
  totalsByLabel(reaches.flatMap((reach) => changes.situational(...reach)));

/** "Dazed: cannot act." Using a power is an action, but not a physical one. */
export function cannotAct(changes: ChangesTo, physical: boolean): string | null {
  const causes = inForce(changes, 'cannotAct').filter(({ which }) => physical || which !== 'physical');
  if (causes.length === 0) return null;
  const wholly = causes.some(({ which }) => which !== 'physical');
  return `${listed([...new Set(causes.map(({ label }) => label))])}: cannot ${wholly ? 'act' : 'move'}.`;
}
