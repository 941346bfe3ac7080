import type { Modifier } from '~/rules/common/rolls/modifiers';
import { counted } from '~/rules/common/words';

/** The farthest yards for −1 to −6. Each tenfold of these takes a further −6. */
const STEPS = [3, 5, 7, 10, 15, 20];

/** What its distance takes from a ranged attack. A distance between two steps takes the worse. */
export function distancePenalty(yards: number): Modifier {
  let tenfolds = 0;
  while (yards > 20 * 10 ** tenfolds) tenfolds++;
  const step = STEPS.findIndex((most) => yards <= most * 10 ** tenfolds) + 1;
  return { label: counted(yards, 'yard'), value: yards <= 2 ? 0 : -(step + STEPS.length * tenfolds) };
}
