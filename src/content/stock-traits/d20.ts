import type { StockTrait } from '~/rules/common/body/traits';
import { LIMITS } from '~/rules/common/data/limits';
import { by, type Change, has, only } from '~/rules/common/effects/effects';

const trait = (name: string, notes: string, ...changes: Change[]): StockTrait => ({
  name,
  notes,
  changes: () => changes,
});

const ENERGY = { label: 'Energy', example: 'fire' };

const warded = (name: string): StockTrait => ({
  name,
  notes: 'Psionics are not magic, so the GM says whether this counts.',
  level: 15,
  changes: (level) => [has('targetNote', `resistance ${level}, if the GM counts it against psi`)],
});

/** Feats that only raise a typed total, such as Iron Will, are left out: the total has them already. */
export const D20_TRAITS: readonly StockTrait[] = [
  trait('Dodge', 'Watches one foe closely.', only('against the chosen foe', by(1, 'ac', 'dodge'))),
  trait('Mobility', 'Slips past foes.', only('against an attack provoked by moving', by(4, 'ac', 'dodge'))),
  trait(
    'Point Blank Shot',
    'Deadly at close range.',
    only('within 30 ft', by(1, 'attacks', 'ranged')),
    only('within 30 ft', by(1, 'damage', 'ranged')),
  ),
  trait(
    'Combat Casting',
    'Keeps focus in a melee.',
    only('acting defensively', by(4, 'roll', 'Concentration')),
  ),
  {
    name: 'Save bonus',
    notes: 'Hardier against one kind of danger.',
    level: 2,
    asks: { label: 'Against', example: 'poison' },
    changes: (bonus, danger) => [only(`against ${danger}`.slice(0, LIMITS.name), by(bonus, 'save'))],
  },
  {
    name: 'Damage reduction',
    notes: 'Weapons do less, unless they are of the right kind.',
    level: 5,
    asks: { label: 'What bypasses it', example: 'magic', optional: true },
    changes: (amount, bypass) => [by(amount, 'reduction', bypass)],
  },
  {
    name: 'Resistance',
    notes: 'Takes less from one energy.',
    level: 10,
    asks: ENERGY,
    changes: (amount, energy) => [by(amount, 'resistance', energy)],
  },
  {
    name: 'Immunity',
    notes: 'Takes nothing from one energy.',
    asks: ENERGY,
    changes: (_, energy) => [has('immunity', energy)],
  },
  {
    name: 'Vulnerability',
    notes: 'Takes half as much again from one energy.',
    asks: ENERGY,
    changes: (_, energy) => [has('vulnerability', energy)],
  },
  {
    name: 'Fast healing',
    notes: 'Heals a little every round.',
    level: 2,
    changes: (amount) => [by(amount, 'fastHealing')],
  },
  {
    name: 'Regeneration',
    notes: 'Takes most damage as subdual, and heals some of that every round.',
    level: 5,
    asks: { label: 'What deals normal damage', example: 'fire, acid', optional: true },
    changes: (amount, kinds) => [by(amount, 'regeneration', kinds)],
  },
  trait(
    'Undead',
    'Destroyed at 0 hit points. Takes no subdual damage or critical hits.',
    has('lifeless', 'undead'),
  ),
  trait(
    'Construct',
    'Destroyed at 0 hit points. Takes no subdual damage or critical hits.',
    has('lifeless', 'construct'),
  ),
  warded('Spell resistance'),
  warded('Power resistance'),
];
