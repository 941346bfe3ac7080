import { playable } from '~/rules/common/character';
import type { Aftermath } from '~/rules/common/report';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { fatigueToll } from '~/rules/gurps/body/fatigue';
import { callForRolls, sufferConsequences } from '~/rules/gurps/play/consequences';
import { isUnconscious, isVeryTired, POOLS, type Pools, psiLeft, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';

export type Cost = { qp: number; fp: number };

export type Payment = {
  /** What each pool gives. */
  from: Pools;
  /** The least and most that the Energy Reserve could give. */
  reserveRange: [number, number];
  refusal: string | null;
  /** What the FP will do to the character. */
  warning: string | null;
};

function fatigueWarning(character: GurpsCharacter, { fp, hp }: Pick<Pools, 'fp' | 'hp'>): string | null {
  const { play } = character;
  const after = { ...character, play: { ...play, spent: { ...play.spent, fp: play.spent.fp + fp } } };
  if (isUnconscious(after)) return `This will leave ${character.name} unconscious.`;
  if (hp > 0) return `With no FP left, this also costs ${hp} HP.`;
  return isVeryTired(after) && !isVeryTired(character)
    ? `This will leave ${character.name} very tired.`
    : null;
}

/** The Energy Reserve pays first, unless the player asks for less `fromReserve` and has the QP for the rest. */
export function planPayment(character: GurpsCharacter, cost: Cost, fromReserve = cost.qp): Payment {
  const left = readings(character);
  const most = Math.min(cost.qp, left.reserve);
  const least = Math.min(most, Math.max(0, cost.qp - left.qp));
  const reserve = Math.min(most, Math.max(least, fromReserve));
  const toll = fatigueToll(character, cost.fp);
  const held = psiLeft(character);
  return {
    from: { qp: cost.qp - reserve, reserve, ...toll },
    reserveRange: [least, most],
    refusal:
      cost.qp > held
        ? `That costs ${cost.qp} QP, and ${character.name} has ${held} left${character.sheet.energyReserve > 0 ? ', counting the Energy Reserve' : ''}.`
        : null,
    warning: fatigueWarning(character, toll),
  };
}

/** Returns a playable copy that has paid, and what the fatigue did to it. */
export function pay(before: GurpsCharacter, { from }: Payment): Aftermath<GurpsCharacter> {
  const character = playable(before);
  for (const pool of POOLS) character.play.spent[pool] += from[pool];
  // With no FP left, each action takes a Will roll, so the next is owed now.
  callForRolls(character, ['willToAct']);
  return { character, events: sufferConsequences(before, character) };
}

/** What trying again takes after so many `failures` in a row. A marked repeat follows at least one. */
export const repeatedAttempt = (
  rulings: GurpsRulings,
  failures: number,
): { modifier: Modifier; fp: number } => ({
  modifier: { label: 'Repeated attempt', value: 0 - Math.max(1, failures) * rulings.repeatPenalty },
  fp: rulings.repeatFp,
});
