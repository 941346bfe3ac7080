import { csvLines, writeCsv } from '~/formats/csv';
import { type GameEvent, QUANTITY_NAMES, type Quantity } from '~/rules/common/report';
import { clockFace, gameDay, timeOfDay } from '~/rules/common/time/time';
import type { JournalEntry } from '~/schema/rows';
import { changesLine, KIND_NAMES, rollLine } from './words';

/** Writes a journal piece by piece, oldest first, so that a long one is never held whole as entries. */
export type JournalWriter = {
  extension: string;
  type: string;
  head: string;
  write: (entries: JournalEntry[]) => string;
};

/** Text that Markdown shows as it was typed: no emphasis, link, picture, list, heading or HTML. */
const literal = (text: string): string =>
  text
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .trim()
        .replace(/[\\`*_[\]<>#|~&$@]|:(?=\/\/)|^[-+=]/g, '\\$&')
        .replace(/(^\d+|www)([.)])/gi, '$1\\$2'),
    )
    .filter(Boolean)
    .join('  \n    ');

const eventLine = ({ clock, text }: GameEvent, entry: JournalEntry): string =>
  clock === entry.clock ? text : `${clockFace(clock)}: ${text}`;

function markdownEntry(entry: JournalEntry): string {
  const title = `**${literal(entry.title) || 'Entry'}**`;
  const changes = changesLine(entry.changes);
  const details = [...entry.rolls.map(rollLine), ...entry.events.map((event) => eventLine(event, entry))];
  return [
    `- ${timeOfDay(entry.clock)} ${entry.undone ? `~~${title}~~ (undone)` : title}${changes && ` · ${changes}`}\n`,
    ...details.map((line) => `  - ${literal(line)}\n`),
  ].join('');
}

export function markdownWriter(name: string): JournalWriter {
  let day: number | undefined;
  return {
    extension: 'md',
    type: 'text/markdown',
    head: `# ${literal(name)}: journal\n`,
    write: (entries) =>
      entries
        .map((entry) => {
          const heading = day === gameDay(entry.clock) ? '' : `\n## Day ${gameDay(entry.clock)}\n\n`;
          day = gameDay(entry.clock);
          return heading + markdownEntry(entry);
        })
        .join(''),
  };
}

const COLUMNS = ['Day', 'Time', 'Kind', 'Entry', 'Power', 'Undone', 'Rolls', 'What happened'];

/** One row per entry. Each quantity has two columns of numbers: its reading afterwards, and how far it moved. */
export const csvWriter = (quantities: Quantity[]): JournalWriter => ({
  extension: 'csv',
  type: 'text/csv',
  head: writeCsv([
    [
      ...COLUMNS,
      ...quantities.flatMap((quantity) => [QUANTITY_NAMES[quantity], `${QUANTITY_NAMES[quantity]} change`]),
      'Recorded (UTC)',
    ],
  ]),
  write: (entries) =>
    csvLines(
      entries.map((entry) => [
        gameDay(entry.clock),
        timeOfDay(entry.clock),
        KIND_NAMES[entry.kind],
        entry.title,
        entry.power ?? '',
        entry.undone ? 'yes' : 'no',
        entry.rolls.map(rollLine).join('\n'),
        entry.events.map((event) => eventLine(event, entry)).join('\n'),
        ...quantities.flatMap((quantity) => [entry.readings[quantity] ?? '', entry.changes[quantity] ?? 0]),
        new Date(entry.at).toISOString(),
      ]),
    ),
});
