import { inForce, notesOf } from '~/rules/common/effects/change-index';
import {
  cannotAct,
  countedIn,
  type Reach,
  type RollChanges,
  rangeOfAttack,
  reachByName,
  reachOf,
  situationalIn,
} from '~/rules/common/effects/roll-changes';
import type { Ability } from '~/rules/d20/psi/power';
import type { D20Character } from '~/rules/d20/schema';
import { affectedSheet } from './affected-sheet';

/** What must be known of a roll to tell which changes reach it. */
export type D20Roll = {
  /** `other` is initiative, and `psiAttack` is a power's roll against AC. */
  kind: 'score' | 'save' | 'skill' | 'attack' | 'psi' | 'psiAttack' | 'damage' | 'other';
  name: string;
  /** The score whose change in modifier moves it. */
  ability?: Ability | null;
  /** A save's key. */
  which?: string;
  /** The key of the due roll that it is. */
  due?: string;
  ranged?: boolean;
};

function reachesOf({ kind, name, ability, which, due, ranged }: D20Roll): Reach[] {
  if (kind === 'damage') return reachOf('damage', rangeOfAttack(ranged));
  const attacks = reachOf('attacks', rangeOfAttack(ranged));
  const byKind: Record<typeof kind, Reach[]> = {
    score: reachOf('scoreRolls', ability),
    save: reachOf('save', which),
    skill: reachOf('skills', ability),
    attack: attacks,
    psi: [['psiRolls']],
    psiAttack: [['psiRolls'], ...attacks],
    other: [],
  };
  return [...byKind[kind], ...(due ? [['due', due] as const] : []), ...reachByName([name])];
}

/** All that traits, gear, conditions and effects do to a roll. */
export function changesFor(character: D20Character, roll: D20Roll): RollChanges {
  const { changesTo, shift } = affectedSheet(character);
  const { kind, ability = null } = roll;
  const reaches = reachesOf(roll);
  const moved = shift(ability);
  const isAttack = kind === 'attack' || kind === 'psiAttack';
  const isAction = isAttack || kind === 'skill' || kind === 'psi';
  const isPhysical = kind === 'attack' || (kind === 'skill' && (ability === 'str' || ability === 'dex'));
  return {
    counted: [...(moved ? [moved] : []), ...countedIn(changesTo, reaches)],
    situational: situationalIn(changesTo, reaches),
    reminders: isAttack ? notesOf(changesTo, 'attackNote') : [],
    warning: isAction ? cannotAct(changesTo, isPhysical) : null,
  };
}

const whichOf = (character: D20Character, to: 'lacks' | 'distraction'): string[] =>
  inForce(affectedSheet(character).changesTo, to).map(({ which }) => which);

/** The components that a condition takes from every power, such as "verbal". */
export const componentsLacked = (character: D20Character): string[] => whichOf(character, 'lacks');

/** The keys of the distractions that conditions bring, such as "entangled". */
export const distractionsBrought = (character: D20Character): string[] => whichOf(character, 'distraction');

/** Undead and constructs are destroyed at 0 hit points, and take no subdual damage or critical hits. */
export const isLifeless = (character: D20Character): boolean =>
  inForce(affectedSheet(character).changesTo, 'lifeless').length > 0;

/** For whoever applies a result to the character. */
export function targetReminders(character: D20Character): string[] {
  const { changesTo } = affectedSheet(character);
  const [lifeless] = changesTo.every('lifeless');
  return [
    ...(lifeless ? [`${lifeless.label}: immune to mind-affecting powers`] : []),
    ...notesOf(changesTo, 'targetNote'),
  ];
}
