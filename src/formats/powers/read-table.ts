import Papa from 'papaparse';
import { unguard } from '~/formats/csv';
import { refuse } from '~/rules/common/refusal';
import { listed, nameKey } from '~/rules/common/words';
import { tidy } from './cells';
import { type Cells, COLUMNS, type Column, columnOf } from './columns';
import { checkCount, type Listed, type Listing } from './listing';

const DELIMITERS = ['\t', ',', ';', '|'];
/** How far down a header may be, below titles and empty rows. */
const HEADER_DEPTH = 50;
const HEADER_CHARACTERS = 50_000;
const MOST_COLUMNS = 200;
/** Without its Drain column, every power of a list would be taken as granted. */
const NEEDED: Column[] = ['name', 'discipline', 'rank', 'drain'];

type Header = { delimiter: string; row: number; known: Set<Column | undefined> };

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
  return Papa.parse<string[]>(mended, { delimiter, newline: '\n', preview });
}

/** The row, under whichever separator, with the most headings. Counting separators would be misled by titles. */
function findHeader(text: string): Header | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parse(text.slice(0, HEADER_CHARACTERS), delimiter, HEADER_DEPTH).data.map((cells, row) => ({
      delimiter,
      row,
      known: new Set(cells.map(columnOf).filter(Boolean)),
    })),
  );
  return candidates.filter(({ known }) => known.size >= 3).sort((a, b) => b.known.size - a.known.size)[0];
}

/** Where two headings mean one column ("Name" and "Power"), the more usual spelling has it. */
function columnsOf(headings: string[]): (Column | undefined)[] {
  const columns = headings.map(columnOf);
  return columns.map((column, i) => {
    if (!column) return undefined;
    const usual = headings.findIndex((heading) => nameKey(heading) === nameKey(COLUMNS[column][0]));
    return i === (usual >= 0 ? usual : columns.indexOf(column)) ? column : undefined;
  });
}

/** A table copied from a chat has a rule of dashes under its header. */
const isEmptyOrRule = (cell: string): boolean => /^(:?-{2,}:?)?$/.test(cell.trim());

const missingFrom = ({ known }: Header): string[] =>
  NEEDED.filter((column) => !known.has(column)).map((column) => COLUMNS[column][0]);

/** Says why text that is no discipline page is no spreadsheet either. */
export function refuseTable(text: string): never {
  const header = findHeader(text);
  return refuse(
    header
      ? `Its header, in row ${header.row + 1}, has no column for ${listed(missingFrom(header))}. Add that and try again.`
      : 'It is not a file that Mindkeep can read. A list of powers needs a header row with Name, Discipline, Rank and Drain, or stat lines such as “Telepathy 2, Drain 1”.',
  );
}

/** Reads CSV or pasted cells. Null when the text has no full header row. */
export function readTable(text: string): Listing | null {
  const header = findHeader(text);
  if (!header || missingFrom(header).length > 0) return null;
  const { data, errors } = parse(text, header.delimiter);
  const [error] = errors;
  if (error)
    refuse(`Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed. Correct that cell.`);

  const wide = data.findIndex(
    (row, index) => index >= header.row && row.findLastIndex(Boolean) >= MOST_COLUMNS,
  );
  if (wide >= 0) refuse(`Row ${wide + 1} has more than ${MOST_COLUMNS} cells, which is the limit.`);

  const headings = (data[header.row] ?? []).map(tidy);
  const columns = columnsOf(headings);

  const unknown = new Set<string>();
  const powers: Listed[] = [];
  data.forEach((row, index) => {
    const repeatsHeader = row.every((cell, i) => tidy(cell) === headings[i]);
    if (index <= header.row || repeatsHeader || row.every(isEmptyOrRule)) return;
    checkCount(powers.length + 1);
    const cells: Cells = {};
    const extras = row.flatMap((cell, i) => {
      const column = columns[i];
      if (column) cells[column] = unguard(cell);
      if (column || !cell.trim()) return [];
      const heading = headings[i] || `Column ${i + 1}`;
      unknown.add(heading);
      return `${heading}: ${unguard(cell).trim()}`;
    });
    cells.description = [cells.description?.trim(), ...extras].filter(Boolean).join('\n');
    powers.push({ where: `Row ${index + 1}`, source: row.filter(Boolean).join(' · '), cells, nameIdeas: [] });
  });
  if (powers.length === 0) refuse('It has a header row, but no powers under it.');

  const notes =
    unknown.size > 0
      ? [
          `Mindkeep has no field for ${listed([...unknown].slice(0, 20))}, so that text joins each description.`,
        ]
      : [];
  return { powers, preface: '', notes };
}
