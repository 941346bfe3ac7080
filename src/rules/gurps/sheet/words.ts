import { counted, dotted, figure } from '~/rules/common/words';
import { type Ability, ATTRIBUTE_NAMES, DIFFICULTY_NAMES, type Skill } from '~/rules/gurps/psi/ability';
import { qpCostOf, rangeOf } from '~/rules/gurps/psi/attempt';
import { upkeepWords } from '~/rules/gurps/psi/words';

export const pointsWords = (points: number): string =>
  `${figure(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`;

/** "IQ/Hard". */
export const skillKind = ({ attribute, difficulty }: Pick<Skill, 'attribute' | 'difficulty'>): string =>
  `${ATTRIBUTE_NAMES[attribute]}/${DIFFICULTY_NAMES[difficulty]}`;

/** "1 QP · 20 yards · resisted by Will". */
export function abilityLine(ability: Ability): string {
  const range = rangeOf(ability);
  return dotted([
    `${qpCostOf(ability)} QP`,
    range === 'unlimited' ? 'any range' : counted(range, 'yard'),
    ability.upkeep && `upkeep ${upkeepWords(ability.upkeep)}`,
    ability.resistedBy && `resisted by ${ability.resistedBy}`,
  ]);
}
