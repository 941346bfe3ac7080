import { type Dice, diceName, type Roller, throwDice } from './common/dice';
import { LIMITS } from './common/limits';
import { refuse } from './common/refusal';
import { type Report, report } from './common/report';
import { plus } from './common/words';

export type Formula = Dice & { bonus: number };

export const TRAY_LIMITS = { count: 1_000, sides: LIMITS.score, bonus: LIMITS.score };

export const formulaName = ({ bonus, ...dice }: Formula): string =>
  bonus === 0 ? diceName(dice) : plus(diceName(dice), bonus);

/** Reads "3d6 + 2", "D20", "d%" and GURPS's "2d−1". Null if the text is none of these. */
export function parseFormula(text: string): Formula | null {
  const [whole, count, sides, sign, bonus] =
    /^(\d*) ?d ?(\d*|%) ?(?:([-+−–]) ?(\d+))?$/i.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  if (!whole || !(count || sides)) return null;
  return {
    count: Number(count || 1),
    sides: sides === '%' ? 100 : Number(sides || 6),
    // Adding 0 turns −0 into 0.
    bonus: Number(bonus ?? 0) * (sign === '+' ? 1 : -1) + 0,
  };
}

export function rollFormula(text: string, roller: Roller, typed?: number): Report {
  const formula = parseFormula(text) ?? refuse('Write the dice as NdM + k, such as 3d6 + 2.');
  const { count, sides, bonus } = formula;
  if (count < 1 || count > TRAY_LIMITS.count) refuse(`The tray holds 1 to ${TRAY_LIMITS.count} dice.`);
  if (sides < 2 || sides > TRAY_LIMITS.sides) refuse(`A die has 2 to ${TRAY_LIMITS.sides} sides.`);
  if (Math.abs(bonus) > TRAY_LIMITS.bonus) refuse(`Add or take away at most ${TRAY_LIMITS.bonus}.`);
  const thrown = throwDice(formula, roller, typed);
  const total = thrown.natural + bonus;
  if (total > LIMITS.amount) refuse(`A total stops at ${LIMITS.amount}.`);
  const label = formulaName(formula);
  const modifiers = bonus === 0 ? [] : [{ label: 'Modifier', value: bonus }];
  return report('roll', `Roll ${label}`, {
    rolls: [
      {
        label,
        ...thrown,
        modifiers,
        total,
        target: null,
        rollUnder: false,
        outcome: '',
        tone: 'plain',
      },
    ],
  });
}
