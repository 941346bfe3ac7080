import { chance, type Odds } from '~/rules/common/dice/odds';
import { LOWEST_LEVEL } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { type Ability, capOf } from './ability';
import { type Effort, METHODS, type Method } from './extra-effort';
import { planUse, type UseRequest } from './use-plan';

/** The planner looks no further, however deep the pools. A higher multiplier can still be set directly. */
const MOST_MULTIPLIERS = 50;

export type EffortOption = {
  effort: Effort;
  /** What the effort roll is made against. */
  level: number;
  reaches: number;
  odds: Odds;
  /** The QP of effort and use together. */
  qp: number;
  /** False when the penalty leaves no roll. */
  possible: boolean;
  /** Another option is at least as good in odds and cost, and better in one. */
  beaten: boolean;
  cheapest: boolean;
  surest: boolean;
};

type Priced = Omit<EffortOption, 'beaten' | 'cheapest' | 'surest'>;

const beats = (a: Priced, b: Priced): boolean =>
  a.qp <= b.qp && chance(a.odds) >= chance(b.odds) && (a.qp < b.qp || chance(a.odds) > chance(b.odds));

/** The smallest penalty that gains `levels`; infinite where the method has no level to take a share of. */
function penaltyToGain(
  rulings: GurpsRulings,
  base: number,
  levels: number,
  method: Method,
  multiplier: number,
): number {
  return method === 'spaceOpera'
    ? Math.ceil(levels / multiplier) * rulings.spaceOperaPenalty
    : Math.ceil((10 * levels) / (base * multiplier));
}

function priced(character: GurpsCharacter, request: UseRequest, wanted: number): Priced[] {
  const { ability, baseLevel } = planUse(character, { ...request, effort: null });
  const options: Priced[] = [];
  if (wanted <= baseLevel || wanted > capOf(ability)) return options;
  for (let multiplier = 1; multiplier <= MOST_MULTIPLIERS; multiplier++) {
    for (const method of METHODS) {
      const penalty = penaltyToGain(character.rulings, baseLevel, wanted - baseLevel, method, multiplier);
      if (!Number.isFinite(penalty)) continue;
      const effort = { method, penalty, multiplier };
      const plan = planUse(character, { ...request, effort });
      if (!plan.effort || plan.payment.refusal) return options;
      const { level, reaches, odds } = plan.effort;
      options.push({
        effort,
        level: level.total,
        reaches,
        odds,
        qp: plan.qp.total,
        possible: level.total >= LOWEST_LEVEL,
      });
    }
  }
  return options;
}

/** Both methods at every multiplier that the character can afford, each with the least penalty that reaches `wanted`. */
export function effortOptions(
  character: GurpsCharacter,
  request: UseRequest,
  wanted: number,
): EffortOption[] {
  const options = priced(character, request, wanted);
  const possible = options.filter((option) => option.possible);
  const best = possible.filter((option) => !possible.some((other) => beats(other, option)));
  // Among options that nothing beats, dearer is surer. Between equals, the one that reaches higher is marked.
  const pick = (qp: number | undefined): Priced | undefined =>
    best.filter((option) => option.qp === qp).sort((a, b) => b.reaches - a.reaches)[0];
  const cheapest = pick(best[0]?.qp);
  const surest = pick(best.at(-1)?.qp);
  return options.map((option) => ({
    ...option,
    beaten: !best.includes(option),
    cheapest: option === cheapest,
    surest: option === surest,
  }));
}

/** What stands in the way of even the least effort that gains a level. */
export const whyNoEffort = (character: GurpsCharacter, request: UseRequest): string | null =>
  planUse(character, {
    ...request,
    effort: { method: 'spaceOpera', penalty: character.rulings.spaceOperaPenalty, multiplier: 1 },
  }).refusal;

/** Levels worth offering in one tap: the next few, then half as much again, double and so on. */
export const likelyLevels = (ability: Ability, base: number): number[] =>
  [
    ...new Set([
      ...[1, 2, 3, 4, 5, 6].map((gain) => base + gain),
      ...[1.5, 2, 2.5, 3].map((times) => Math.floor(base * times)),
    ]),
  ]
    .filter((level) => level > base && level <= capOf(ability))
    .sort((a, b) => a - b);
