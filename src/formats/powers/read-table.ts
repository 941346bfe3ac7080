import { minBy } from 'es-toolkit';
import Papa from 'papaparse';
import { unguard } from '~/formats/csv';
import { withoutMarkdown } from '~/formats/markdown';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { dotted, listed } from '~/rules/common/words';
import { tidy } from './cells';
import { type Cells, COLUMNS, type Column, type Heading, headingOf } from './columns';
import { readDice } from './dice-cell';
import { checkCount, type Listed, type Listing } from './listing';

const DELIMITERS = ['\t', ',', ';', '|'];
const ESCAPED_BAR = '&#124;';
/** How far down a header may be, below titles and empty rows. */
const HEADER_DEPTH = 50;
const HEADER_CHARACTERS = 50_000;
const MOST_COLUMNS = 200;
/** Without its Drain column, every power of a list would be taken as granted. */
const NEEDED: Column[] = ['name', 'discipline', 'rank', 'drain'];

/** A header row: each cell's text, and the column that it stands for, if any. */
type Header = { texts: string[]; headings: (Heading | undefined)[] };

/**
 * Cells as rows. Copied cells leave `"Stop" she said` unquoted, and typed lists put a space before a quoted cell:
 * both are mended first, since the parser would take them for a quote that never closes, or for text.
 */
function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const end = `${delimiter}\\n`;
  const opensWithQuote = new RegExp(
    `(?<![^${end}]) *(?:("[^"]*(?:""[^"]*)*") *(?![^${end}])|("[^"${end}]*"[^${end}]*))`,
    'g',
  );
  const mended = text.replace(
    opensWithQuote,
    (_, whole, loose) => whole ?? `"${loose.replaceAll('"', '""')}"`,
  );
  if (delimiter !== '|') return Papa.parse<string[]>(mended, { delimiter, newline: '\n', preview });
  // Bars make a Markdown table, in which a cell's own bar is written "\|".
  return Papa.parse<string[]>(mended.replaceAll('\\|', ESCAPED_BAR), {
    delimiter,
    newline: '\n',
    preview,
    transform: (cell) => withoutMarkdown(cell.trim()).replaceAll(ESCAPED_BAR, '|'),
  });
}

/** Where two headings mean one column ("Level" and "Required Rank"), the surer has it. */
function headerIn(row: string[]): Header | undefined {
  const all = row.slice(0, MOST_COLUMNS).map(headingOf);
  const known = all.filter((heading) => heading !== undefined);
  if (new Set(known.map(({ column }) => column)).size < 3) return undefined;
  const surest = (column: Column): Heading | undefined =>
    minBy(
      known.filter((heading) => heading.column === column),
      ({ doubt }) => doubt,
    );
  return {
    texts: row.map(tidy),
    headings: all.map((heading) => (heading && surest(heading.column) === heading ? heading : undefined)),
  };
}

const missingFrom = ({ headings }: Header): string[] =>
  NEEDED.filter((column) => !headings.some((heading) => heading?.column === column)).map(
    (column) => COLUMNS[column][0],
  );

/** The fullest header row, under whichever separator. Counting separators would be misled by titles. */
function findHeader(text: string): { delimiter: string; row: number; header: Header } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parse(text.slice(0, HEADER_CHARACTERS), delimiter, HEADER_DEPTH).data.flatMap((cells, row) => {
      const header = headerIn(cells);
      return header ? { delimiter, row, header } : [];
    }),
  );
  return minBy(candidates, ({ header }) => -header.headings.filter(Boolean).length);
}

const refuseHeader = (header: Header, row: number): never =>
  refuse(
    `Its header, in row ${row + 1}, has no column for ${listed(missingFrom(header))}. Add that and try again.`,
  );

/** Says why text that is no discipline page is no spreadsheet either. */
export function refuseTable(text: string): never {
  const found = findHeader(text);
  return found
    ? refuseHeader(found.header, found.row)
    : refuse(
        'It is not a file that Mindkeep can read. A list of powers needs a header row with Name, Discipline, Rank and Drain, or stat lines such as “Telepathy 2, Drain 1”. A stat block needs hit points and an AC.',
      );
}

/** A table copied from a chat has a rule of dashes under its header, and may come between fences. */
const isDecoration = (cell: string): boolean => /^(:?-+:?|```\w*)?$/.test(cell.trim());

/** A power may be called "Power" and described as "Damage", but its Rank is a figure. */
const hasFigure = (row: string[]): boolean => row.some((cell) => /^\s*\d+\s*$/.test(cell));

/** "Range (miles)" over a bare 5 is 5 miles. A unit that the cell's reader does not know is then asked about. */
function withUnit(cell: string, { column, unit }: Heading): string {
  const [name] =
    /\b(yds?|yards?|mi|miles?|m|km|(kilo)?met(er|re)s?|sq|squares?|hex(es)?)\b/i.exec(unit) ?? [];
  return column === 'range' && name && /\d\s*$/.test(cell) ? `${cell} ${name}` : cell;
}

/** Text under a heading that Mindkeep has no field for joins the description, and its heading `unknown`. */
function powerIn(row: string[], index: number, { texts, headings }: Header, unknown: Set<string>): Listed {
  const cells: Cells = {};
  for (const [i, heading] of headings.entries()) {
    if (heading) cells[heading.column] = withUnit(unguard(row[i] ?? ''), heading);
  }
  // A column called Effect holds words in one list and dice in another.
  const isEffect = /^effect$/i.test(texts[headings.findIndex((one) => one?.column === 'description')] ?? '');
  const described = tidy(cells.description ?? '');
  if (isEffect && !('effect' in cells) && described.length <= LIMITS.name && readDice(described))
    cells.effect = described;
  const stated = Object.keys(cells) as Column[];
  const extras = row.flatMap((cell, i) => {
    if (headings[i] || !cell.trim()) return [];
    const text = texts[i] || `Column ${i + 1}`;
    unknown.add(text);
    return `${text}: ${unguard(cell).trim()}`;
  });
  cells.description = [cells.description?.trim(), ...extras].filter(Boolean).join('\n');
  return { where: `Row ${index + 1}`, source: dotted(row), cells, stated, nameIdeas: [] };
}

/** Reads CSV or pasted cells, each table under its own header. Null when the text has no full header row. */
export function readTable(text: string): Listing | null {
  const found = findHeader(text);
  if (!found || missingFrom(found.header).length > 0) return null;
  const { data, errors } = parse(text, found.delimiter);
  const [error] = errors;
  if (error)
    refuse(`Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed. Correct that cell.`);

  const unknown = new Set<string>();
  const powers: Listed[] = [];
  let header: Header | undefined;
  let titles = 0;
  for (const [index, row] of data.entries()) {
    if (row.every(isDecoration)) continue;
    const next = hasFigure(row) && index !== found.row ? undefined : headerIn(row);
    if (next && missingFrom(next).length > 0) refuseHeader(next, index);
    header = next ?? header;
    if (!header) continue;
    if (row.findLastIndex(Boolean) >= MOST_COLUMNS) {
      refuse(`Row ${index + 1} has more than ${MOST_COLUMNS} cells, which is the limit.`);
    }
    // Lone cells just over a header are its table's title.
    if (next) powers.length -= titles;
    else checkCount(powers.push(powerIn(row, index, header, unknown)));
    titles =
      !next && row.filter((cell) => cell.trim()).length === 1 && !/\d/.test(row.join()) ? titles + 1 : 0;
  }
  if (powers.length === 0) refuse('It has a header row, but no powers under it.');

  const columns = listed([...unknown].slice(0, 20));
  const notes = columns ? [`Mindkeep has no field for ${columns}, so that text joins each description.`] : [];
  return { powers, preface: '', notes };
}
