import Papa from 'papaparse';

/** A spreadsheet runs such a cell as a formula. Apostrophes count too, so that guarding can be undone exactly. */
const FORMULA = /^'*\s*[=+\-@]|^'*[\t\r]/;

type Rows = (string | number)[][];

/** Rows in which text stays text, each with its line ending. */
export const csvLines = (rows: Rows): string =>
  rows.length === 0
    ? ''
    : `${Papa.unparse(rows, { quotes: (cell) => typeof cell === 'string' && cell !== '', escapeFormulae: FORMULA })}\r\n`;

/** The same from the top of a file, which a spreadsheet then opens as UTF-8. */
export const writeCsv = (rows: Rows): string => `\uFEFF${csvLines(rows)}`;

/** Takes off the apostrophe that `writeCsv` put on. */
export const unguard = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
