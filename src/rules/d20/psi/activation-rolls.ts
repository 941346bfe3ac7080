import { LIMITS } from '~/rules/common/data/limits';
import { D20, type Roller, type Thrown, type TypedDice, throwDice } from '~/rules/common/dice/dice';
import type { Roll } from '~/rules/common/report';
import type { Sum } from '~/rules/common/rolls/modifiers';
import { sumOfSome } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { storable } from '~/rules/d20/play/bounds';
import { automatic, beats, type Check, hitsAc, plainCheck } from '~/rules/d20/rolls/check-odds';
import type { ConcentrationPlan } from './concentration';
import type { EffectPlan } from './power-numbers';

export const record = (label: string, thrown: Thrown, bonus: Sum): Roll => ({
  label,
  ...thrown,
  modifiers: bonus.parts,
  total: storable(thrown.natural + bonus.total, -LIMITS.amount),
  target: null,
  rollUnder: false,
  outcome: '',
  tone: 'plain',
});

export const judged = (roll: Roll, dc: number | null, success: boolean, outcome: string): Roll => ({
  ...roll,
  target: dc === null ? null : storable(dc, -LIMITS.amount),
  outcome,
  tone: success ? 'success' : 'failure',
});

/** The character's roll, then the opponent's if there is one. `success` is null with nothing to beat. */
type Checked = { rolls: [Roll, ...Roll[]]; success: boolean | null };

const OUTCOMES: Record<Check['against'], [string, string]> = {
  ac: ['Hit', 'Miss'],
  dc: ['Success', 'Failure'],
  save: ['Saved', 'Failed'],
  opposed: ['Success', 'Failure'],
};

export function rollCheck(
  label: string,
  check: Check,
  roller: Roller,
  typed: TypedDice,
  [won, lost] = OUTCOMES[check.against],
): Checked {
  const { take, opponent } = check;
  const thrown = take
    ? { dice: `Take ${take}`, faces: [], natural: take }
    : throwDice(D20, roller, typed.main);
  const mine = record(label, thrown, check.bonus);
  const theirs = opponent && record('Opponent', throwDice(D20, roller, typed.opponent), opponent);
  const dc = check.dc?.total ?? theirs?.total ?? null;
  const success = dc === null ? automatic(check, thrown.natural) : beats(check, thrown.natural, dc);
  if (success === null) return { rolls: [mine], success };
  return { rolls: [judged(mine, dc, success, success ? won : lost), ...(theirs ? [theirs] : [])], success };
}

/** "Hit" or "Failure"; or, with nothing to beat, "Hits AC 17" or "Rolled 17". */
export function verdictOf(check: Check, { outcome, natural, total }: Roll): string {
  const { hitsAc: ac } = hitsAc(check, natural);
  return outcome || (ac === undefined ? `Rolled ${figure(total)}` : `Hits AC ${figure(ac)}`);
}

export const rollConcentration = (
  { bonus, dc }: ConcentrationPlan,
  roller: Roller,
  typed: TypedDice,
): Checked =>
  rollCheck('Concentration', plainCheck('dc', bonus, dc.total), roller, { main: typed.concentration }, [
    'Held',
    'Disrupted',
  ]);

export function rollEffect(
  { label, dice, bonus, least }: EffectPlan,
  roller: Roller,
  typed: TypedDice,
): { roll: Roll; amount: number } {
  const thrown = throwDice(dice, roller, typed.effect);
  const short = least - thrown.natural - bonus.total;
  const roll = record(
    'Effect',
    thrown,
    sumOfSome([...bonus.parts, short > 0 && { label: `At least ${least}`, value: short }]),
  );
  const amount = roll.total;
  return { roll: { ...roll, outcome: `${amount} ${label}`.trim() }, amount };
}
