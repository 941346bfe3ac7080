import { upperFirst } from 'es-toolkit';
import { cutAt, isQuoted, lastBracket, outsideQuotes, unquoted } from '~/formats/brackets';
import { LIMITS } from '~/rules/common/data/limits';

export const isNothing = (text: string): boolean => /^([-—]*|none|n\/a)\.?$/i.test(text.trim());

/** The items of a list, without a closing full stop. A comma between digits marks thousands. */
export const itemsIn = (text: string): string[] =>
  cutAt(text, /[;\n]|,(?!\d{3}\b)|(?<!\d),/g)
    .map((item) => item.replace(/^and /, '').replace(/(?<!\b(ft|lbs?|etc))\.$/, ''))
    .filter((item) => !isNothing(item));

/** One spelling for each sign and space, outside quotes. */
export const plainSigns = (text: string): string =>
  outsideQuotes(text, (part) =>
    part
      .replace(/\u00AD|\u200B|\u200C|\u200D|\uFEFF/g, '')
      .replace(/[ﬀ-ﬆ¼-¾⅓-⅞！-～]/g, (letter) => letter.normalize('NFKC'))
      .replaceAll('⁄', '/')
      // The multiplication sign, as it is copied from a symbol font.
      .replace(/[\uF0B4\uF0D7]/g, '×')
      .replace(/[‐-–−]|(?<![\p{L})])—(?=\d)/gu, '-')
      .replace(/[^\S\n]+/g, ' '),
  );

/** "+1,080", "- 2". Adding 0 turns −0 into 0. */
export const numberIn = (text: string): number => Number(text.replace(/[,\s]/g, '')) + 0;

/** A row's name, with a capital unless it is quoted. */
export const nameIn = (text: string): string =>
  (isQuoted(text) ? unquoted(text) : upperFirst(text)).slice(0, LIMITS.name);

/** Square brackets after a row hold what books do not print: "Spot +4 [Int]", "Rope [10 lb; stowed]". */
export function withDetails(text: string): [row: string, details: string[]] {
  const [row, inside = ''] = lastBracket(text, '[');
  return [row, cutAt(inside, /;/g)];
}

/** What a field's reader made of its text, and a sentence for each thing that it could not be sure of. */
export type Read<T> = { value: T; doubts: string[] };

/** The rows of a list, and the parts of it that made none. */
export type Rows<T> = { rows: T[]; unread: string[] };

export const notUnderstood = (text: string): string =>
  `“${text.length > 80 ? `${text.slice(0, 79)}…` : text}” was not understood.`;
