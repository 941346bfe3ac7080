import { LIMITS } from '~/rules/common/data/limits';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { nameKey } from '~/rules/common/words';
import type { Change, ChangesTo, LabelledChange } from './effects';
import type { ChangeTarget } from './targets';

/** A trait, an item or an effect. */
export type ChangeSource = { name: string; changes?: readonly Change[] };

type Lines = Map<string, Modifier[]>;

type Shelf = { every: LabelledChange[]; counted: Lines; situational: Lines };

export type SortedChanges = Map<ChangeTarget, Shelf>;

export const isSituational = ({ when }: Pick<Change, 'when'>): boolean => !!when?.trim();

/** Names a situation, on its chip and in a request. One tap turns on all of a trait's changes with those words. */
export const situationOf = ({ label, when = '' }: Pick<LabelledChange, 'label' | 'when'>): string =>
  `${label.slice(0, LIMITS.name / 3)} (${when.trim()}`.slice(0, LIMITS.name - 1).concat(')');

/** A change as a line of a sum. */
export const lineOf = (change: LabelledChange): Modifier => ({
  label: isSituational(change) ? situationOf(change) : change.label,
  value: change.value,
});

export function sortChanges(sources: readonly ChangeSource[]): SortedChanges {
  const sorted: SortedChanges = new Map();
  for (const { name: label, changes = [] } of sources) {
    for (const change of changes) {
      const shelf: Shelf = sorted.get(change.to) ?? { every: [], counted: new Map(), situational: new Map() };
      sorted.set(change.to, shelf);
      const labelled = { ...change, label };
      shelf.every.push(labelled);
      const lines = isSituational(change) ? shelf.situational : shelf.counted;
      const key = nameKey(change.which);
      if (!lines.has(key)) lines.set(key, []);
      lines.get(key)?.push(lineOf(labelled));
    }
  }
  return sorted;
}

const NONE: never[] = [];

const joined = <T>(a?: T[], b?: T[]): T[] => (a && b ? [...a, ...b] : (a ?? b ?? NONE));

/** `standing` comes from the sheet and is sorted once for it, so a tap sorts only the effects. */
export function indexChanges(standing: SortedChanges, effects: readonly ChangeSource[]): ChangesTo {
  const passing = sortChanges(effects);
  const lookUp =
    (sort: 'counted' | 'situational') =>
    (to: ChangeTarget, which = ''): Modifier[] => {
      const [a, b] = [standing.get(to), passing.get(to)];
      if (!a && !b) return NONE;
      const key = nameKey(which);
      return joined(a?.[sort].get(key), b?.[sort].get(key));
    };
  return Object.assign(lookUp('counted'), {
    situational: lookUp('situational'),
    every: (to: ChangeTarget) => joined(standing.get(to)?.every, passing.get(to)?.every),
  });
}

/** The changes to a target that always count, and those whose situation is among the ones tapped. */
export const inForce = (
  changes: ChangesTo,
  to: ChangeTarget,
  situations: readonly string[] = NONE,
): LabelledChange[] =>
  changes.every(to).filter((change) => !isSituational(change) || situations.includes(situationOf(change)));

/** The situations that these changes offer, once each. */
export const situationsOf = (changes: readonly LabelledChange[]): string[] => [
  ...new Set(changes.filter(isSituational).map(situationOf)),
];

/** The words of a reminder, each with its source: "Blinded: 50% miss chance". */
export const notesOf = (changes: ChangesTo, to: 'attackNote' | 'targetNote'): string[] =>
  changes.every(to).map(({ label, which, when }) => `${label}: ${which} ${when ?? ''}`.trim());
