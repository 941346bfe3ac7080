/** Text in curly quotes is taken as it stands, so that a name may hold commas, brackets or a label's word. */
export const QUOTED = /(?<!\\)“[^“”\\\n]*(?:\\.[^“”\\\n]*)*”/g;

export const quoted = (text: string): string =>
  `“${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replace(/[“”]/g, '\\$&')}”`;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

export const isQuoted = (text: string): boolean => text.startsWith('“') && text.match(QUOTED)?.[0] === text;

export const unquoted = (text: string): string =>
  isQuoted(text)
    ? text
        .slice(1, -1)
        .replace(/\\(?:u([\da-f]{4})|(.))/g, (_, code, letter) =>
          code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
        )
    : text;

export const outsideQuotes = (text: string, change: (part: string) => string): string =>
  text.includes('“')
    ? text
        .split(new RegExp(`(${QUOTED.source})`))
        .map((part, i) => (i % 2 ? part : change(part)))
        .join('')
    : change(text);

/** Round brackets further apart than this were never a pair. */
const LONGEST_BRACKET = 600;
const FILLER = '░';

/** The same length, with the inside of quotes and brackets blanked out: a pattern then sees only the outer text. */
export function outerText(text: string): string {
  const bare = text.replace(QUOTED, (all) => `“${FILLER.repeat(all.length - 2)}”`);
  const [round, square]: [number[], number[]] = [[], []];
  const pairs: [from: number, to: number][] = [];
  for (const { 0: bracket, index } of bare.matchAll(/[()[\]]/g)) {
    const open = '()'.includes(bracket) ? round : square;
    const from = '(['.includes(bracket) ? void open.push(index) : open.pop();
    if (from === undefined || (open === round && index - from > LONGEST_BRACKET)) continue;
    while ((pairs.at(-1)?.[0] ?? -1) > from) pairs.pop();
    if ((pairs.at(-1)?.[1] ?? -1) < from) pairs.push([from, index]);
  }
  let [outer, at] = ['', 0];
  for (const [from, to] of pairs) {
    outer += bare.slice(at, from + 1) + FILLER.repeat(to - from - 1);
    at = to;
  }
  return outer + bare.slice(at);
}

/** Cuts at each separator that is outside brackets and quotes. The pattern must be global. */
export function cutAt(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let at = 0;
  for (const { 0: found, index } of outerText(text).matchAll(separator)) {
    parts.push(text.slice(at, index));
    at = index + found.length;
  }
  return [...parts, text.slice(at)].map((part) => part.trim()).filter(Boolean);
}

/** "Rope (50 ft)" as "Rope" and "50 ft". Without such a bracket at its end, nothing is inside. */
export function lastBracket(text: string, opening: '(' | '[' = '('): [before: string, inside?: string] {
  const outer = text.endsWith(opening === '(' ? ')' : ']') ? outerText(text) : '';
  const from = outer.lastIndexOf(opening);
  const isPair = from >= 0 && !/[^░]/.test(outer.slice(from + 1, -1));
  return isPair ? [text.slice(0, from).trim(), text.slice(from + 1, -1).trim()] : [text];
}
