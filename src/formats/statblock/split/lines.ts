import { outsideQuotes } from '~/formats/brackets';
import { withoutMarkdown } from '~/formats/markdown';
import { plainSigns } from '~/formats/statblock/text';
import { isFigureLabel, isLabel } from './labels';

/** `raw` is the line as it was pasted. A blank line, or a rule of dashes, has no `text`. */
export type Line = { raw: string; text: string };

const cellsOf = (raw: string): string[] =>
  (/^\s*\|/.test(raw)
    ? raw
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|')
    : raw.split('\t')
  ).map((cell) => cell.trim());

const isRule = (text: string): boolean => /^[-—_=*~:|+ ]{3,}$/.test(text);

function cleaned(cell: string): string {
  const text = plainSigns(outsideQuotes(cell.trim(), withoutMarkdown)).trim();
  // Emphasis that runs over a line break leaves half of its marks on each line.
  return outsideQuotes(text.replace(/^[-*•·] (?=\S)/, '• '), (part) => part.replaceAll('**', ''));
}

/** A table's row on one line. A label in a cell of its own is a label, with or without a colon. */
function lineOf(raw: string): Line {
  const [first = '', ...others] = cellsOf(raw).map(cleaned);
  const rest = others.join(' ').replace(/ +/g, ' ').trim();
  const text =
    `${first}${rest && !first.endsWith(':') && isLabel(first) && !isLabel(others[0] ?? '') ? ':' : ''} ${rest}`.trim();
  return { raw, text: isRule(text) ? '' : text };
}

type Row = { raw: string; label: string; values: string[] };

function rowOf(raw: string): Row {
  const cells = cellsOf(raw);
  const first = cleaned(cells[0] ?? '');
  const hasLabel = first === '' || first.endsWith(':') || isLabel(first);
  const values = cells.slice(hasLabel ? 1 : 0);
  return {
    raw,
    label: hasLabel ? (cells[0] ?? '') : '',
    values: values.slice(0, values.findLastIndex(Boolean) + 1),
  };
}

const MOST_COLUMNS = 20;

/** Each creature's column in turn. A row of one cell is shared, and one with too few or too many is left unread. */
function unfolded(rows: Row[]): string[] {
  const counted = rows.find(({ label }) => isFigureLabel(cleaned(label)))?.values ?? [];
  const width = counted.length;
  const isTable =
    width > 1 &&
    width <= MOST_COLUMNS &&
    counted.every((cell) => /^\d/.test(cleaned(cell)) && !/^\d+ ?hp$/i.test(cell));
  if (!isTable) return rows.map(({ raw }) => raw);
  return counted.flatMap((_, column) => [
    ...rows.flatMap(({ raw, label, values }) => {
      if (isRule(raw.trim())) return [];
      if (label && values.length > 1 && values.length !== width)
        return `Uneven row: (${[label, ...values].join(' | ')})`;
      const value = values[label && values.length === 1 ? 0 : column] ?? '';
      return label || value ? [label, value].filter(Boolean).join('\t') : [];
    }),
    '',
  ]);
}

/** Creatures that stand side by side in a table are set one under another. */
function oneColumn(raws: string[]): string[] {
  const parts: string[][] = [];
  let rows: Row[] = [];
  let labels = new Set<string>();
  const close = (kept: Row[] = []): void => {
    parts.push(unfolded(rows));
    [rows, labels] = [kept, new Set()];
  };
  for (const raw of raws) {
    const isRow = /\t|^\s*\|/.test(raw);
    if (!isRow && (rows.length === 0 || raw.trim())) {
      if (rows.length > 0) close();
      parts.push([raw]);
      continue;
    }
    const row = rowOf(raw);
    // A label that comes again begins the next table, together with the names above it.
    if (labels.has(row.label)) close(rows.splice(rows.findLastIndex(({ label }) => label) + 1));
    if (row.label) labels.add(row.label);
    rows.push(row);
  }
  close();
  return parts.flat();
}

const KEEPS_HYPHEN = /\b(all|blind|flat|half|low|medium|mind|non|one|point|psi|spell|two)-$/i;

/** The lines of a paste, clean of marks, with words that a line break cut in two made whole. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let end = '';
  for (const line of oneColumn(text.replace(/\u00AD(?=\r?\n)/g, '-').split(/\r\n?|\n/)).map(lineOf)) {
    const last = lines.at(-1);
    if (last && /\p{L}{2}-$/u.test(end) && /^\p{L}/u.test(line.text)) {
      const isSplit = /^\p{Ll}/u.test(line.text) && !KEEPS_HYPHEN.test(end);
      last.text = (isSplit ? last.text.slice(0, -1) : last.text) + line.text;
      last.raw += `\n${line.raw}`;
    } else lines.push(line);
    end = line.text.slice(-10);
  }
  return lines;
}
