import { folded } from '~/rules/common/data/search';
import { gameDay, timeOfDay } from '~/rules/common/time/time';
import { nameKey, sameName } from '~/rules/common/words';
import type { JournalEntry } from '~/schema/rows';
import { changesLine, type Kind, rollLine } from './words';

export type Filter = { kind: Kind | null; power: string | null; query: string };

export const NO_FILTER: Filter = { kind: null, power: null, query: '' };

export const isFiltering = ({ kind, power, query }: Filter): boolean =>
  kind !== null || power !== null || query.trim() !== '';

const DAY = /\bday (\d+)\b/;

const textOf = ({ clock, title, power, undone, changes, rolls, events }: JournalEntry): string =>
  folded(
    [
      timeOfDay(clock),
      title,
      power,
      undone ? 'undone' : '',
      changesLine(changes),
      ...rolls.map(rollLine),
      ...events.map((event) => event.text),
    ].join('\n'),
  );

/** An entry passes when it holds every word of the query, and “day 3” finds that game day. Rolls include those made for a power. */
export function matcher({ kind, power, query }: Filter): (entry: JournalEntry) => boolean {
  const sought = folded(nameKey(query));
  const [dayWords, day] = DAY.exec(sought) ?? [];
  const words = sought.replace(DAY, '').split(' ').filter(Boolean);
  return (entry) => {
    if (kind !== null && entry.kind !== kind && !(kind === 'roll' && entry.rolls.length > 0)) return false;
    if (power !== null && !sameName(entry.power ?? '', power)) return false;
    if (sought === '') return true;
    const text = textOf(entry);
    if (day && gameDay(entry.clock) !== Number(day) && !new RegExp(`\\b${dayWords}\\b`).test(text))
      return false;
    return words.every((word) => text.includes(word));
  };
}
