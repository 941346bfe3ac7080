/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};
const UNSPLIT = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/**
 * Text as every search compares it. Case, accents, apostrophes, the kind of dash and the spaces within a sum do not
 * count, so "zoe" finds "Zoë" and "14+1" finds "14 + 1".
 */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(UNSPLIT, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[−–—]/g, '-')
    .replace(/(\dd?) ?([+-]) ?(?=\d)/g, '$1$2');

export const searchWords = (query: string): string[] => folded(query).split(/\s+/).filter(Boolean);

export function hasWords(text: string, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const searched = folded(text);
  return words.every((word) => searched.includes(word));
}

/** The rows whose names hold every word of `query`. */
export function searchByName<Row extends { name: string }>(
  rows: readonly Row[],
  query: string,
): readonly Row[] {
  const words = searchWords(query);
  return words.length === 0 ? rows : rows.filter(({ name }) => hasWords(name, words));
}
