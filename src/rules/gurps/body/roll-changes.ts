import { LIMITS } from '~/rules/common/data/limits';
import { inForce, notesOf } from '~/rules/common/effects/change-index';
import type { ChangesTo } from '~/rules/common/effects/effects';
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
import type { Modifier } from '~/rules/common/rolls/modifiers';
import type { SkillAttribute } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { attributeModifiers, bonusesAmong } from './attributes';
import { changesOf } from './changes';

/** What must be known of a roll to tell which changes reach it. */
export type GurpsRoll = {
  /** A due roll is a `score` roll with a `due`. */
  kind:
    | 'score'
    | 'skill'
    | 'attack'
    | 'psi'
    | 'defence'
    | 'resistance'
    | 'fright'
    | 'sense'
    | 'selfControl'
    | 'damage';
  /** Those that a change to one roll may call it by. */
  names: readonly string[];
  /** What it is based on. */
  attribute?: SkillAttribute;
  /** A sense's key; "dodge", "parry" or "block"; or the name of the power that is resisted. */
  which?: string;
  /** The key of the due roll that it is. */
  due?: string;
  ranged?: boolean;
};

function reachesOf({ kind, names, attribute, which = '', due, ranged }: GurpsRoll): Reach[] {
  if (kind === 'damage') return reachOf('damage', rangeOfAttack(ranged));
  // A self-control roll takes only what names it.
  if (kind === 'selfControl') return [['selfControl'], ...names.map((name): Reach => ['roll', name])];
  const onScore = attribute ? reachOf('scoreRolls', attribute) : [];
  const onSkill = reachOf('skills', attribute);
  const byKind: Record<typeof kind, Reach[]> = {
    score: onScore,
    skill: onSkill,
    attack: [...onSkill, ...reachOf('attacks', rangeOfAttack(ranged))],
    psi: [...onSkill, ['psiRolls']],
    defence: which === 'dodge' ? [['defence']] : reachOf('defence', which),
    resistance: [...onScore, ['resisting', which]],
    fright: [['fright']],
    sense: [...onScore, ...reachOf('sense', which)],
  };
  return [...byKind[kind], ...(due ? [['due', due] as const] : []), ...reachByName(names)];
}

function feelsPain({ kind, attribute }: GurpsRoll): boolean {
  if (kind === 'score') return attribute === 'dx' || attribute === 'iq';
  return kind === 'skill' || kind === 'attack' || kind === 'psi' || kind === 'selfControl';
}

function pain(changes: ChangesTo): Modifier[] {
  const [felt] = changes('painFelt');
  return changes('pain').map(({ label, value }) =>
    felt
      ? {
          label: `${label}, with ${felt.label}`.slice(0, LIMITS.name),
          value: Math.trunc((value * felt.value) / 100),
        }
      : { label, value },
  );
}

function fromAttribute(
  character: GurpsCharacter,
  { kind, attribute }: GurpsRoll,
  changes: ChangesTo,
): Modifier[] {
  if (!attribute || kind === 'defence' || kind === 'damage') return [];
  const moved = attributeModifiers(character, attribute, changes);
  return kind === 'resistance' || kind === 'fright' ? bonusesAmong(moved) : moved;
}

/** What spares a character a roll, if anything does. `key` is a due roll's, or "fright". */
export const sparedBy = (changes: ChangesTo, key: string): string | undefined =>
  inForce(changes, 'spared').find(({ which }) => which === key)?.label;

function remindersOf({ kind }: GurpsRoll, changes: ChangesTo): string[] {
  if (kind === 'attack') return notesOf(changes, 'attackNote');
  const spared = kind === 'fright' && sparedBy(changes, 'fright');
  return spared ? [`${spared}: no Fright Check is needed`] : [];
}

/**
 * All that traits, gear, conditions, effects and shock do to a roll. `dodge` and `guardWith` have
 * counted a defence's already.
 */
export function changesFor(
  character: GurpsCharacter,
  roll: GurpsRoll,
  changes = changesOf(character),
): RollChanges {
  const { kind, attribute, which } = roll;
  const reaches = reachesOf(roll);
  const isPhysical = kind === 'attack' || (kind === 'skill' && (attribute === 'st' || attribute === 'dx'));
  const onlyOffered: Reach[] =
    kind === 'defence' ? (which === 'dodge' ? [['dodge']] : []) : attribute ? [['score', attribute]] : [];
  return {
    counted: [
      ...fromAttribute(character, roll, changes),
      ...countedIn(changes, reaches),
      ...(feelsPain(roll) ? pain(changes) : []),
    ],
    situational: situationalIn(changes, [...reaches, ...onlyOffered]),
    reminders: remindersOf(roll, changes),
    warning: isPhysical || kind === 'skill' || kind === 'psi' ? cannotAct(changes, isPhysical) : null,
  };
}
