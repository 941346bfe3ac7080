import { listed } from '~/rules/common/words';

const NUMBERS = 'none one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MOST_NAMED = 5;

export const spelled = (n: number): string => NUMBERS[n] ?? `${n}`;

/** "A, B and C"; of a crowd, the first few and how many more. */
export function namesOf(participants: readonly { name: string }[]): string {
  const names = participants.map((member) => member.name);
  const more = names.length - MOST_NAMED + 1;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED - 1), `${more} others`] : names);
}

/** The names, and the form of the verb that agrees with them. */
export const namesWithVerb = (participants: readonly { name: string }[], one: string, many: string): string =>
  `${namesOf(participants)} ${participants.length === 1 ? one : many}`;
