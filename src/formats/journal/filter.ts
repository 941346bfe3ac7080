import { nameKey, sameName } from '~/rules/common/words';
import type { JournalEntry } from '~/schema/rows';
import { changesLine, type Kind, rollLine } from './words';

export type Filter = { kind: Kind | null; power: string | null; query: string };

export const NO_FILTER: Filter = { kind: null, power: null, query: '' };

export const isFiltering = ({ kind, power, query }: Filter): boolean =>
  kind !== null || power !== null || query.trim() !== '';

/** Keyboards have neither a true minus sign nor, mostly, a curly apostrophe. */
const folded = (text: string): string => text.toLowerCase().replaceAll('−', '-').replaceAll('’', "'");

const textOf = ({ title, power, undone, changes, rolls, events }: JournalEntry): string =>
  folded(
    [
      title,
      power,
      undone ? 'undone' : '',
      changesLine(changes),
      ...rolls.map(rollLine),
      ...events.map((event) => event.text),
    ].join('\n'),
  );

/** An entry passes when it holds every word of the query. Rolls include those made for a power. */
export function matcher({ kind, power, query }: Filter): (entry: JournalEntry) => boolean {
  const words = folded(nameKey(query)).split(' ').filter(Boolean);
  return (entry) => {
    if (kind !== null && entry.kind !== kind && !(kind === 'roll' && entry.rolls.length > 0)) return false;
    if (power !== null && !sameName(entry.power ?? '', power)) return false;
    if (words.length === 0) return true;
    const text = textOf(entry);
    return words.every((word) => text.includes(word));
  };
}
