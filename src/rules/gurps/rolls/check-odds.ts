import { type Roller, THREE_D6, throwDice } from '~/rules/common/dice/dice';
import { IMPOSSIBLE, type Odds, oddsOf, oddsOfContest } from '~/rules/common/dice/odds';
import type { Roll } from '~/rules/common/report';
import type { Sum } from '~/rules/common/rolls/modifiers';

/** Below this level there is no roll. */
export const LOWEST_LEVEL = 3;

/** Against resistance, skill counts only up to this, or up to the resistance if that is higher. */
export const RULE_OF_16 = 16;

type Degree = 'criticalSuccess' | 'success' | 'failure' | 'criticalFailure';

const succeeds = (level: number, natural: number): boolean =>
  natural <= 4 || (natural <= level && natural < 17);

export function degreeOf(level: number, natural: number): Degree {
  if (succeeds(level, natural)) {
    return natural <= 4 || (natural <= 6 && level >= natural + 10) ? 'criticalSuccess' : 'success';
  }
  const critical = natural === 18 || (natural === 17 && level <= 15) || natural >= level + 10;
  return critical ? 'criticalFailure' : 'failure';
}

/** Never at odds with the result: an automatic success is at worst 0, an automatic failure at best −1. */
export const marginOf = (level: number, natural: number): number =>
  succeeds(level, natural) ? Math.max(0, level - natural) : Math.min(-1, level - natural);

/** For a defence, a resistance or a roll that falls due, which is made at any level. */
export const forcedOdds = (level: number): Odds => oddsOf(THREE_D6, (natural) => succeeds(level, natural));

export const successOdds = (level: number): Odds => (level < LOWEST_LEVEL ? IMPOSSIBLE : forcedOdds(level));

/** A roll as it was judged, with its `record` for the report. */
export type Tested = { record: Roll; degree: Degree; success: boolean; margin: number };

const DEGREES = {
  criticalSuccess: ['Critical success', 'success'],
  success: ['Success', 'success'],
  failure: ['Failure', 'failure'],
  criticalFailure: ['Critical failure', 'danger'],
} as const;

/** Throws 3d6, or takes the `typed` total. What a level under `LOWEST_LEVEL` means is for the caller to say. */
export function successRoll(label: string, level: Sum, roller: Roller, typed?: number): Tested {
  const thrown = throwDice(THREE_D6, roller, typed);
  const degree = degreeOf(level.total, thrown.natural);
  const margin = marginOf(level.total, thrown.natural);
  const [words, tone] = DEGREES[degree];
  return {
    degree,
    success: margin >= 0,
    margin,
    record: {
      label,
      ...thrown,
      modifiers: level.parts,
      total: thrown.natural,
      target: level.total,
      rollUnder: true,
      outcome: `${words} by ${Math.abs(margin)}`,
      tone,
    },
  };
}

/** The other side's roll, whose success is no good news. */
export function opposingRoll(...roll: Parameters<typeof successRoll>): Tested {
  const tested = successRoll(...roll);
  return { ...tested, record: { ...tested.record, tone: 'plain' } };
}

/** Judges two margins. */
type Contest = (mine: number, theirs: number) => boolean;

export const winsQuickContest: Contest = (mine, theirs) => mine > theirs;

/** Against resistance it is not enough to fail by less. */
export const beatsResistance: Contest = (mine, theirs) => mine >= 0 && mine > theirs;

export const contestOdds = (wins: Contest, mine: number, theirs: number): Odds =>
  mine < LOWEST_LEVEL
    ? IMPOSSIBLE
    : oddsOfContest(THREE_D6, (a, b) => wins(marginOf(mine, a), marginOf(theirs, b)));
