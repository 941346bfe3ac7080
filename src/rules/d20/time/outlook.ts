import type { Outlook } from '~/rules/common/system';
import { ahead, DOWN } from '~/rules/common/time/outlook';
import { gameDay, timeOfDay } from '~/rules/common/time/time';
import {
  hasPsi,
  isConscious,
  isDead,
  maintainedStrain,
  overloadedBy,
  owesMeditation,
} from '~/rules/d20/play/status';
import { drainPerTick } from '~/rules/d20/psi/overload';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { forecast } from './forecast';
import { meditationDayLeft } from './meditation-day';

/** What to do about a collapse that only missing a day's meditation would bring. Null if it has another cause. */
export function meditationAdvice(character: D20Character, passesOutIn: number | null): string | null {
  const { clock, missedDays, meditation } = character.play;
  const dayLeft = meditationDayLeft(character);
  const building = missedDays > 0 || drainPerTick(maintainedStrain(character)) > 0;
  if (building || passesOutIn === null || passesOutIn < dayLeft || !owesMeditation(character)) return null;
  const owed = DAILY_MINUTES - meditation.today;
  if (owed === 0) return 'Meditated today';
  const due = clock + dayLeft;
  const when = `${timeOfDay(due).slice(0, 5)}${gameDay(due) > gameDay(clock) ? ' tomorrow' : ''}`;
  return `Meditate ${owed === DAILY_MINUTES ? 'an hour' : `${owed} min more`} by ${when}`;
}

export const outlook = (character: D20Character): Outlook => ({
  ...loadOutlook(character),
  ...(owesMeditation(character) && !isDead(character) && { dayEndsIn: meditationDayLeft(character) }),
});

function loadOutlook(character: D20Character): Outlook {
  if (!isConscious(character)) return DOWN;
  if (!hasPsi(character)) return { state: 'fine', seconds: null, limit: null, words: '' };
  const { passesOutIn } = forecast(character);
  const limit = overloadedBy(character, 1) && 'One more passes out';
  return ahead('Passes out', passesOutIn, limit, meditationAdvice(character, passesOutIn));
}
