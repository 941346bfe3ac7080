import { round, sumBy } from 'es-toolkit';
import { basicDodge, basicLift, basicMove, basicSpeed } from '~/rules/gurps/body/movement';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { itemsEquipped, pounds } from './equipment';
import { bonusTo } from './features';
import type { GcsFile } from './file';
import { allRows, numberOf } from './row';

const isLow = ({ attributes }: GcsFile, pool: string): boolean =>
  attributes.some(({ id, value, damage }) => id === pool && 3 * (value - damage) < value);

/** The Dodge and Move of someone reeling or very tired are saved halved, and Mindkeep would halve them again. */
export const isHalved = (file: GcsFile): boolean => isLow(file, 'hp') || isLow(file, 'fp');

/** What traits such as Combat Reflexes, and a shield, add to Dodge. */
const dodgeBonus = (file: GcsFile): number =>
  sumBy([...allRows(file.traits).filter(({ disabled }) => !disabled), ...itemsEquipped(file)], (row) =>
    bonusTo(row, 'dodge'),
  );

/** What Mindkeep's own sums lack of GCS's Basic Speed, Move, Dodge, Basic Lift and Fright Check. */
export function adjustmentsOf(file: GcsFile, plain: GurpsSheet): GurpsSheet['adjustments'] {
  const lack = (shown: number | null | undefined, own: number): number => round((shown ?? own) - own, 2);
  const attribute = (key: string): number | undefined => file.attributes.find(({ id }) => id === key)?.value;
  const unencumbered = (figures: unknown): number | null => numberOf([figures].flat()[0]);

  const speed = lack(attribute('basic_speed'), basicSpeed(plain).total);
  const sheet = { ...plain, adjustments: { ...plain.adjustments, speed } };
  const move = (isHalved(file) ? null : unencumbered(file.calc.move)) ?? attribute('basic_move');
  const dodge = isHalved(file) ? null : unencumbered(file.calc.dodge);
  return {
    speed,
    move: Math.floor(lack(move, basicMove(sheet).total)),
    dodge: Math.floor(dodge === null ? dodgeBonus(file) : dodge - basicDodge(sheet).total),
    fright: Math.floor(lack(attribute('fright_check'), sheet.attributes.will)),
    lift: isLow(file, 'fp') ? 0 : lack(pounds(file.calc.basic_lift), basicLift(sheet)),
  };
}
