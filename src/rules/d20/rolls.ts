import { D20, type Roller, type Thrown, type TypedDice, throwDice } from '~/rules/common/dice';
import { LIMITS } from '~/rules/common/limits';
import type { Sum } from '~/rules/common/modifiers';
import type { Roll } from '~/rules/common/report';
import { storable } from './bounds';
import { beats, type Check } from './check';
import { type ConcentrationPlan, concentrates } from './concentration';
import type { EffectPlan } from './numbers';

const record = (label: string, thrown: Thrown, bonus: Sum): Roll => ({
  label,
  ...thrown,
  modifiers: bonus.parts,
  total: storable(thrown.natural + bonus.total, -LIMITS.amount),
  target: null,
  rollUnder: false,
  outcome: '',
  tone: 'plain',
});

const judged = (roll: Roll, dc: number, success: boolean, outcome: string): Roll => ({
  ...roll,
  target: storable(dc, -LIMITS.amount),
  outcome,
  tone: success ? 'success' : 'failure',
});

export function rollConcentration({ bonus, dc }: ConcentrationPlan, roller: Roller, typed: TypedDice): Roll {
  const thrown = throwDice(D20, roller, typed.concentration);
  const held = concentrates(thrown.natural + bonus.total, dc.total);
  return judged(record('Concentration', thrown, bonus), dc.total, held, held ? 'Held' : 'Disrupted');
}

/** The character's roll, then the opponent's if there is one. With nothing to beat, the tone is plain. */
export function rollCheck(label: string, check: Check, roller: Roller, typed: TypedDice): [Roll, ...Roll[]] {
  const { take, opponent } = check;
  const thrown = take
    ? { dice: `Take ${take}`, faces: [], natural: take }
    : throwDice(D20, roller, typed.main);
  const mine = record(label, thrown, check.bonus);
  const theirs = opponent && record('Opponent', throwDice(D20, roller, typed.opponent), opponent);
  const dc = check.dc?.total ?? theirs?.total;
  if (dc === undefined) return [mine];
  const success = beats(check, thrown.natural, dc);
  const [won, lost] = check.against === 'ac' ? ['Hit', 'Miss'] : ['Success', 'Failure'];
  return [judged(mine, dc, success, success ? won : lost), ...(theirs ? [theirs] : [])];
}

export function rollEffect({ label, dice, bonus }: EffectPlan, roller: Roller, typed: TypedDice): Roll {
  const roll = record('Effect', throwDice(dice, roller, typed.effect), bonus);
  return { ...roll, outcome: `${Math.max(0, roll.total)} ${label}`.trim() };
}
