import type { Dice } from './dice';

/** An exact chance: `ways` of `outOf` equally likely throws. */
export type Odds = { ways: number; outOf: number };

export const CERTAIN: Odds = { ways: 1, outOf: 1 };
export const IMPOSSIBLE: Odds = { ways: 0, outOf: 1 };

export const chance = ({ ways, outOf }: Odds): number => ways / outOf;

/** The odds that two independent things both happen. */
export const both = (a: Odds, b: Odds): Odds => ({ ways: a.ways * b.ways, outOf: a.outOf * b.outOf });

/** How many throws give each total, indexed by total. */
function waysByTotal({ count, sides }: Dice): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(ways.length + sides).fill(0);
    ways.forEach((n, total) => {
      for (let face = 1; face <= sides; face++) next[total + face] = (next[total + face] ?? 0) + n;
    });
    ways = next;
  }
  return ways;
}

/** Counts with the same test that judges the real roll, so preview and action cannot disagree. */
export function oddsOf(dice: Dice, succeeds: (natural: number) => boolean): Odds {
  const ways = waysByTotal(dice).reduce((all, n, total) => all + (n && succeeds(total) ? n : 0), 0);
  return { ways, outOf: dice.sides ** dice.count };
}

/** The same, for two sides who each throw `dice`. */
export function oddsOfContest(dice: Dice, wins: (mine: number, theirs: number) => boolean): Odds {
  const totals = waysByTotal(dice);
  let ways = 0;
  totals.forEach((n, mine) => {
    totals.forEach((m, theirs) => {
      if (n && m && wins(mine, theirs)) ways += n * m;
    });
  });
  return { ways, outOf: dice.sides ** (2 * dice.count) };
}

/** To one decimal, and never 0% or 100% unless that is exact. */
export function percent(probability: number): string {
  if (probability > 0 && probability < 0.0005) return '<0.1%';
  if (probability < 1 && probability >= 0.9995) return '>99.9%';
  return `${Math.round(probability * 1000) / 10}%`;
}
