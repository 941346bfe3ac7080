import type { Roller } from './common/dice/dice';
import { rollFormula } from './common/dice/formula';
import { parseFormula } from './common/dice/parse-formula';
import { refuse } from './common/refusal';
import { type Report, report } from './common/report';

export function rollInTray(text: string, roller: Roller, typed?: number): Report {
  const formula = parseFormula(text);
  if (formula.dice.length === 0) refuse('There are no dice in that. Write some, such as 3d6 + 2.');
  const roll = rollFormula(formula, roller, typed);
  return report('tray', `Roll ${roll.label}`, { rolls: [roll] });
}
