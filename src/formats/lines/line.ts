import { itemsIn, plainSigns } from '~/formats/statblock/text';

/** As much of a row as its text says. */
export type Said<Row> = Partial<Omit<Row, 'id'>> & { name: string };

/** The rows of a sheet's list that a typed line holds, and the parts of it that could not be read. */
export type Line<Row> = {
  rows: Said<Row>[];
  unread: string[];
  /** The names of rows that sound as if they change a number, and carry no change. */
  uncounted?: string[];
};

/** The most characters in a line. */
export const LONGEST_LINE = 10_000;

/** Reads each item of a list by itself. */
export function readEach<Row>(text: string, readOne: (item: string) => Said<Row> | undefined): Line<Row> {
  const line: Line<Row> = { rows: [], unread: [] };
  for (const item of itemsIn(plainSigns(text))) {
    const row = readOne(item);
    if (row) line.rows.push(row);
    else line.unread.push(item);
  }
  return line;
}

/** A pasted list as one line. Among commas, a break that follows a word is only where the page wrapped. */
export function asOneLine(text: string): string {
  const hasCommas = /[,;]/.test(text);
  return text
    .split('\n')
    .map((line) => line.replace(/^\s*[-*•]\s+/, '').trim())
    .filter(Boolean)
    .reduce(
      (all, line) => (all === '' ? line : `${all}${hasCommas && !/[\d)\]]$/.test(all) ? ' ' : '; '}${line}`),
      '',
    );
}
