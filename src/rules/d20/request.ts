import type { TypedDice } from '~/rules/common/dice';
import type { NamedModifier } from '~/rules/common/modifiers';
import type { Distraction } from './concentration';
import type { Component } from './power';

/** What the player says about one use of a power. All but the power may be left out. */
export type ActivationRequest = {
  powerId: string;
  /** Use a power that is already maintained, at no cost. A granted power is always applied. */
  apply?: boolean;
  /** For a power whose roll is optional: what it is rolled against this time. */
  against?: 'nothing' | 'ac' | 'dc' | 'opposed';
  /** In feet. */
  distance?: number;
  /** The target's AC, the task's DC or the opponent's total. Left out, the power's fixed DC is used. */
  dc?: number | null;
  /** For an opposed roll with no total given: the opponent's d20 is rolled and this is added. */
  opponentBonus?: number | null;
  /** The target's bonus to the power's saving throw, for the odds that they fail it. */
  targetSave?: number | null;
  /** One of the `dc` values in FAMILIARITY. */
  familiarity?: number;
  missing?: readonly Component[];
  drainAdjustment?: number;
  distraction?: Distraction | null;
  /** Foes who threaten the character. */
  threats?: readonly { name: string; isTarget: boolean }[];
  take?: 10 | 20 | null;
  subject?: string;
  /** For this use only; the character's pinned modifiers are added to them. */
  modifiers?: readonly NamedModifier[];
  dice?: TypedDice;
};

export const FAMILIARITY = [
  { dc: -15, familiarity: 'Personally connected', commonness: 'Everyday' },
  { dc: -10, familiarity: 'Very familiar', commonness: 'Common' },
  { dc: -5, familiarity: 'Studied carefully', commonness: 'Uncommon' },
  { dc: 0, familiarity: 'Met casually', commonness: 'Rare' },
  { dc: 5, familiarity: 'Well described', commonness: 'Very rare' },
  { dc: 10, familiarity: 'Briefly described', commonness: 'Exotic' },
  { dc: 15, familiarity: 'Badly described', commonness: 'Unique' },
] as const;
