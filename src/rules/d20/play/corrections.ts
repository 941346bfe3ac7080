import { LIMITS } from '~/rules/common/data/limits';
import type { Correction } from '~/rules/common/system';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import {
  adjustMaintainedStrain,
  adjustMinutesToday,
  adjustMissedDays,
  adjustPool,
  adjustTemporaryHp,
} from './adjust';
import { heldName, readings } from './status';

export function corrections(character: D20Character): Correction<D20Character>[] {
  const { play } = character;
  const most = affectedSheet(character).hitPoints.total;
  const now = readings(character);
  const pool = (label: string, key: 'drain' | 'hp' | 'subdual'): Correction<D20Character> => ({
    key,
    label,
    value: now[key],
    adjust: (by) => adjustPool(character, key, by),
  });
  return [
    { ...pool('Hit points', 'hp'), min: most - LIMITS.amount, max: most },
    {
      key: 'temporaryHp',
      label: 'Temporary hit points',
      value: play.temporaryHp,
      adjust: (by) => adjustTemporaryHp(character, by),
    },
    pool('Subdual damage', 'subdual'),
    pool('Current Drain', 'drain'),
    ...play.maintained.map((held) => ({
      key: `strain ${held.id}`,
      label: `${heldName(character, held)} Strain`,
      value: held.strain,
      adjust: (by: number) => adjustMaintainedStrain(character, held.id, by),
    })),
    {
      key: 'missedDays',
      label: 'Missed days',
      value: play.missedDays,
      adjust: (by) => adjustMissedDays(character, by),
    },
    {
      key: 'minutesToday',
      label: 'Minutes meditated today',
      value: play.meditation.today,
      max: DAILY_MINUTES,
      adjust: (by) => adjustMinutesToday(character, by),
    },
  ];
}
