import { figure } from '~/rules/common/words';
import { repeatedAttempt } from '~/rules/gurps/psi/cost';
import { type GestaltGroup, leaderAmong, rulingsUnder } from './group';
import { namesOf } from './words';

/** What trying again would cost those who failed. */
export function retryWords(group: GestaltGroup): string {
  const failed = group.seats.filter((seat) => seat.failures > 0);
  if (failed.length === 0) return 'All would roll anew. Members and links can change first.';
  const rulings = rulingsUnder(group, leaderAmong(group, group.seats));
  const repeats = failed.map((seat) => repeatedAttempt(rulings, seat.failures));
  const penalties = [...new Set(repeats.map(({ modifier }) => figure(modifier.value)))].join(' or ');
  return `If all agree, all roll anew. ${namesOf(failed)} would roll at ${penalties} and pay ${repeats[0]?.fp} FP.`;
}
