import type { StockTrait } from '~/rules/common/body/traits';
import { LIMITS } from '~/rules/common/data/limits';
import { by, type Change, has, only } from '~/rules/common/effects/effects';
import type { RegenerationSpan, Sense } from '~/rules/common/effects/targets';

const trait = (name: string, points: number, notes: string, ...changes: Change[]): StockTrait => ({
  name,
  points,
  notes,
  changes: () => changes,
});

const levelled = (
  name: string,
  points: number,
  notes: string,
  change: (level: number) => Change,
): StockTrait => ({
  name,
  points,
  notes,
  level: 1,
  changes: (level) => [change(level)],
});

const acute = (name: string, sense: Sense): StockTrait =>
  levelled(`Acute ${name}`, 2, 'One keen sense.', (level) => by(level, 'sense', sense));

const regeneration = (speed: string, points: number, span: RegenerationSpan, hp = 1): StockTrait =>
  trait(`Regeneration (${speed})`, points, 'Wounds close by themselves.', by(hp, 'regeneration', span));

const RECOVERS = 'Gets FP back twice as fast, except those spent on psi. Add them by hand.';

export const GURPS_TRAITS: readonly StockTrait[] = [
  trait(
    'High Pain Threshold',
    10,
    'Shrugs off pain.',
    by(0, 'shock'),
    by(3, 'due', 'majorWound'),
    by(50, 'painFelt'),
  ),
  trait(
    'Low Pain Threshold',
    -10,
    'Feels every hurt keenly.',
    by(2, 'shock'),
    by(-4, 'due', 'majorWound'),
    by(200, 'painFelt'),
  ),
  trait('Fit', 5, RECOVERS, by(1, 'scoreRolls', 'ht')),
  trait('Very Fit', 15, RECOVERS, by(2, 'scoreRolls', 'ht')),
  trait('Unfit', -5, 'Tires quickly.', by(-1, 'scoreRolls', 'ht')),
  trait('Very Unfit', -15, 'Tires quickly, and is slow to recover.', by(-2, 'scoreRolls', 'ht')),
  levelled('Hard to Kill', 2, 'Clings to life.', (level) => by(level, 'due', 'death')),
  levelled('Hard to Subdue', 2, 'Stays on their feet.', (level) => by(level, 'due', 'consciousness')),
  levelled('Fearlessness', 2, 'Not easily scared.', (level) => by(level, 'fright')),
  trait(
    'Combat Reflexes',
    15,
    'Always ready for a fight.',
    by(1, 'dodge'),
    by(1, 'defence', 'parry'),
    by(1, 'defence', 'block'),
    by(2, 'fright'),
  ),
  trait('Unfazeable', 15, 'Nothing shakes them.', has('spared', 'fright')),
  acute('Vision', 'vision'),
  acute('Hearing', 'hearing'),
  acute('Taste and Smell', 'taste'),
  acute('Touch', 'touch'),
  levelled('Damage Resistance', 5, 'A tough hide, or the like.', (level) => by(level, 'dr')),
  trait(
    'Injury Tolerance (Unliving)',
    20,
    'A machine or a corpse, with little to pierce.',
    has('tolerance', 'unliving'),
  ),
  trait('Injury Tolerance (Homogenous)', 40, 'Solid all through.', has('tolerance', 'homogenous')),
  trait('Injury Tolerance (Diffuse)', 100, 'A swarm, a mist or a liquid.', has('tolerance', 'diffuse')),
  trait(
    'Supernatural Durability',
    150,
    'Fights on through any wound.',
    by(0, 'shock'),
    has('spared', 'majorWound'),
    has('spared', 'consciousness'),
  ),
  trait('Unkillable', 50, 'Only utter destruction will do.', has('spared', 'death'), by(10, 'deadAt')),
  {
    name: 'Vulnerability',
    notes: 'Something wounds them far worse than it should. The level is the multiplier.',
    level: 2,
    asks: { label: 'Vulnerable to', example: 'fire' },
    changes: (times, cause) => [
      only(
        `from ${cause || 'what they are vulnerable to'}`.slice(0, LIMITS.name),
        by(times, 'vulnerability'),
      ),
    ],
  },
  regeneration('Slow', 10, '12 hours'),
  regeneration('Regular', 25, 'hour'),
  regeneration('Fast', 50, 'minute'),
  regeneration('Very Fast', 100, 'second'),
  regeneration('Extreme', 150, 'second', 10),
];
