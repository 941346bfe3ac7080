import * as v from 'valibot';
import { amount } from '~/rules/common/data/fields';
import type { Odds } from '~/rules/common/dice/odds';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { namedModifiers, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { countedWith } from '~/rules/common/rolls/situations';
import { changesFor } from '~/rules/gurps/body/roll-changes';
import { successOdds } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { skillLevel } from '~/rules/gurps/sheet/numbers';
import { type Ability, capOf, type Skill, workingLevel } from './ability';
import { type AttemptRequest, tooLowToRoll } from './attempt';
import type { Cost } from './cost';

export const METHODS = ['spaceOpera', 'powerBegetsPower'] as const;
export type Method = (typeof METHODS)[number];

export const METHOD_NAMES: Record<Method, string> = {
  spaceOpera: 'Space Opera',
  powerBegetsPower: 'Power Begets Power',
};

export const QP_PER_MULTIPLIER = 2;
const EFFORT_FP = 1;

/** `penalty` is the size of the penalty: 5 for −5. */
export const Effort = v.object({ method: v.picklist(METHODS), penalty: amount, multiplier: amount });
export type Effort = v.InferOutput<typeof Effort>;

export type EffortPlan = {
  level: Sum;
  odds: Odds;
  reaches: number;
  cost: Cost;
  situational: Modifier[];
  refusal: string | null;
};

function levelsGained(rulings: GurpsRulings, base: number, { method, penalty, multiplier }: Effort): number {
  return method === 'spaceOpera'
    ? Math.floor(penalty / rulings.spaceOperaPenalty) * multiplier
    : Math.floor((base * penalty * multiplier) / 10);
}

/** What is being pushed, and from which level. */
type Pushed = { ability: Ability; skill: Skill; base: number };

export function planEffort(
  character: GurpsCharacter,
  request: AttemptRequest,
  { ability, skill, base }: Pushed,
  effort: Effort,
): EffortPlan {
  const { method, penalty, multiplier } = effort;
  const changes = changesFor(character, {
    kind: 'psi',
    attribute: 'will',
    names: ['Extra effort', skill.name],
  });
  const level = sum(
    { label: `${skill.name} on Will`, value: skillLevel(character.sheet, skill, 'will').total },
    { label: `${METHOD_NAMES[method]} ×${multiplier}`, value: 0 - penalty },
    ...countedWith(changes, request.situations),
    ...namedModifiers(character, request, 'effort'),
  );
  const reaches = workingLevel(ability, base + levelsGained(character.rulings, base, effort));
  const refusal = (): string | null => {
    if (![penalty, multiplier].every((n) => Number.isInteger(n) && n >= 1)) {
      return `Extra effort takes a penalty of at least −1, and QP in steps of ${QP_PER_MULTIPLIER}.`;
    }
    if (base >= capOf(ability)) return `${ability.name} cannot pass level ${capOf(ability)}.`;
    if (reaches === base) return 'That effort gains no level. Take a larger penalty or pay more QP.';
    return tooLowToRoll('The extra effort', level.total);
  };
  return {
    level,
    odds: successOdds(level.total),
    reaches,
    cost: { qp: QP_PER_MULTIPLIER * multiplier, fp: EFFORT_FP },
    situational: changes.situational,
    refusal: refusal(),
  };
}
