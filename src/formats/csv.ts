import Papa from 'papaparse';

/** A spreadsheet runs such a cell as a formula. Apostrophes count too, so that guarding can be undone exactly. */
const FORMULA = /^'*\s*[=+\-@]|^'*[\t\r]/;

/** CSV that a spreadsheet opens as UTF-8, and in which text stays text. */
export const writeCsv = (rows: (string | number)[][]): string =>
  `\uFEFF${Papa.unparse(rows, { quotes: (cell) => typeof cell === 'string' && cell !== '', escapeFormulae: FORMULA })}\r\n`;

/** Takes off the apostrophe that `writeCsv` put on. */
export const unguard = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
